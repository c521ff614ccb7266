package com.acme.legacy;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class LedgerTest {
    @Parameterized.Parameter
    public String side;

    @Parameterized.Parameters
    public static List<String> sides() {
        return List.of("debit", "credit");
    }

    @Test
    public void books() {
        assertEquals("debit", side);
    }

    @Ignore
    @Test
    public void closes() {}
}
