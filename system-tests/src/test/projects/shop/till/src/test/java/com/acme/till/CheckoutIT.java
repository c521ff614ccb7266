package com.acme.till;

import org.junit.jupiter.api.Test;

class CheckoutIT {
    @Test
    void sells() {
        System.out.println("2 coffees");
        System.err.println("low on paper");
    }
}
