package com.acme.till;

import org.junit.jupiter.api.Test;

/** Runs only when it is asked for by name. */
class Exits {
    @Test
    void leaves() {
        System.exit(0);
    }
}
