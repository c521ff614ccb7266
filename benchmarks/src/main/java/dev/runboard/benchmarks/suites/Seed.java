package dev.runboard.benchmarks.suites;

import static java.util.Objects.requireNonNullElse;

import java.util.Random;

/** Where all inputs get their chance from. Hosts and JMH's forks inherit the variable. */
public final class Seed {
    public static final long VALUE = Long.parseLong(requireNonNullElse(System.getenv("SEED"), "1"));

    private Seed() {}

    public static Random random() {
        return random(0);
    }

    /** Each stream has numbers of its own. */
    public static Random random(int stream) {
        return new Random(VALUE + stream * 0x9E3779B97F4A7C15L);
    }
}
