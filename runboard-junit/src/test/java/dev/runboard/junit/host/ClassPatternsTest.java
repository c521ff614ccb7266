package dev.runboard.junit.host;

import dev.runboard.fixtures.Fuzzer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassPatternsTest {
    @Test
    void aPatternIsReadOrRefused() {
        List<String> seeds = List.of("**/*Test.java, !com.acme.?Slow*", "%regex[.*(Till|Cart).*], a/b/");
        new Fuzzer("class-patterns", 200)
                .remembering("a," + "\t".repeat(100_000) + "b")
                .refusingWith(IllegalArgumentException.class)
                .text(
                        seeds,
                        patterns -> new ClassPatterns(List.of(patterns), List.of(patterns))
                                .allow("com.acme.shop.till.TillTest"));
    }
}
