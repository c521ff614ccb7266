package dev.runboard.system.spring;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** A page of the host's own. */
@RestController
class Storefront {
    @GetMapping(path = "/front", produces = "text/html")
    String front() {
        return "<!doctype html><title>Shop</title><h1>Storefront</h1>";
    }
}
