package dev.runboard.examples.bank;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

/** Nothing here mentions Runboard: the dependency mounts the console, and scenario beans fill it. */
@SpringBootApplication
@EnableAsync
public class BankApplication {
    public static void main(String[] args) {
        SpringApplication.run(BankApplication.class, args);
    }
}
