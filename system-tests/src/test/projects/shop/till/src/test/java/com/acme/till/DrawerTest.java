package com.acme.till;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DrawerTest {
    private static int tries;

    @BeforeAll
    static void unlock() {
        if (++tries == 1) {
            throw new IllegalStateException("jammed");
        }
    }

    @Test
    void opens() {}
}
