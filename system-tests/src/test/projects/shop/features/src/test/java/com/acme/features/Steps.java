package com.acme.features;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Then;

public class Steps {
    @Then("{int} coffees cost {int}")
    public void cost(int coffees, int price) {
        assertEquals(price, 3 * coffees);
    }
}
