package cafe;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillTest {
    @Test
    void chargesForTea() {
        assertEquals(3, Prices.TEA);
    }

    @Test
    void opens() {}
}
