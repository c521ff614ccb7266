package dev.runboard.benchmarks.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** What the tests of an application print and throw. Hardly two messages are alike, even without their numbers. */
public final class Texts {
    private static final int TRACES = 20;
    private static final List<String> FRAMES = List.of(
            "com.example.bank.Ledger.%s(Ledger.java:%d)",
            "org.springframework.aop.framework.ReflectiveMethodInvocation.%s(ReflectiveMethodInvocation.java:%d)",
            "org.hibernate.internal.SessionImpl.%s(SessionImpl.java:%d)",
            "java.base/java.util.stream.ReferencePipeline.%s(ReferencePipeline.java:%d)",
            "org.junit.platform.engine.support.hierarchical.NodeTestTask.%s(NodeTestTask.java:%d)");

    private final Random random;
    private final List<String> traces = new ArrayList<>();

    public Texts(Random random, int framesInTrace) {
        this.random = random;
        while (traces.size() < TRACES) {
            StringBuilder trace = new StringBuilder();
            for (int frame = 1; frame <= framesInTrace; frame++) {
                trace.append(frame % 50 == 0 ? "\nCaused by: java.lang.IllegalStateException: " + message() : "")
                        .append("\n\tat ")
                        .append(FRAMES.get(random.nextInt(FRAMES.size())).formatted(word(random), random.nextInt(900)));
            }
            traces.add(trace.toString());
        }
    }

    static String word(Random random) {
        char[] letters = new char[5];
        for (int at = 0; at < letters.length; at++) {
            String choice = at % 2 == 0 ? "bdfgklmnrs" : "aeiou";
            letters[at] = choice.charAt(random.nextInt(choice.length()));
        }
        return new String(letters);
    }

    public String message() {
        String name = word(random) + word(random);
        int amount = random.nextInt(100_000);
        return switch (random.nextInt(4)) {
            case 0 -> "expected: <" + name + " " + amount + "> but was: <" + word(random) + ">";
            case 1 -> "Order " + new UUID(random.nextLong(), random.nextLong()) + " of " + name + " was not found";
            case 2 -> "Could not reach " + name + " at 10.0.0." + amount % 256 + ":5432 by 2025-03-01T12:00:07.123Z";
            default ->
                "Expecting actual: Account[owner=" + name + ", balance=" + amount + ", currency=EUR, state=OPEN]"
                        + " to be equal to: Account[owner=" + name + ", balance=0, currency=EUR, state=CLOSED]"
                        + " when recursively comparing field by field, but found 2 differences";
        };
    }

    String frames() {
        return traces.get(random.nextInt(TRACES));
    }

    /** About 100 characters. */
    public String line() {
        return "12:00:" + (10 + random.nextInt(50)) + ".123 DEBUG [main] com.example.bank.Ledger : booked entry="
                + random.nextInt(100_000) + " owner=" + word(random) + " state=OPEN";
    }

    String output(int lines) {
        StringBuilder output = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            output.append(line()).append('\n');
        }
        return output.toString();
    }
}
