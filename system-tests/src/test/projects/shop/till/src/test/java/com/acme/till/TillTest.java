package com.acme.till;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TillTest {
    private static int tries;

    @Test
    void adds() {
        assertEquals(12, 5 + 6);
    }

    @ParameterizedTest(name = "a coin")
    @ValueSource(ints = {1, 2})
    void takes(int coin) {
        assertEquals(false, coin == 2 && ++tries == 1);
    }

    @Disabled
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void refunds(int coin) {}
}
