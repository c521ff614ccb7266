package dev.runboard.junit.host;

import dev.runboard.junit.Specifies;
import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.steps.Scenarios;
import dev.runboard.scenario.Scenario;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The tests that workers are given. */
final class Samples {
    static final List<String> RAN = new CopyOnWriteArrayList<>();

    private Samples() {}

    abstract static class Base {
        @Test
        void inherited() {
            RAN.add("inherited");
        }
    }

    @DisplayName("A till")
    static class Till extends Base {
        @Test
        @Tag("quick")
        @Specifies("Pay")
        void pays() {
            RAN.add("pays");
        }

        @Test
        void pays(TestInfo overloaded) {
            RAN.add("pays again");
        }

        @ParameterizedTest
        @ValueSource(ints = {10, 20, 30})
        void adds(int amount) {
            RAN.add("adds " + amount);
        }

        @RepeatedTest(2)
        void repeats() {
            RAN.add("repeats");
        }

        @TestFactory
        List<DynamicNode> makes() {
            RAN.add("makes");
            return List.of(made("a"), DynamicContainer.dynamicContainer("more", List.of(made("b"), made("c"))));
        }

        private static DynamicTest made(String name) {
            return DynamicTest.dynamicTest(name, () -> RAN.add(name));
        }

        @Nested
        @Tag("slow")
        class Empty {
            @Test
            void refuses() {
                RAN.add("refuses");
            }
        }
    }

    @ParameterizedClass
    @ValueSource(strings = {"EUR", "CHF"})
    record Currencies(String currency) {
        @Test
        void rounds() {
            RAN.add("rounds " + currency);
        }

        @Test
        void prints() {
            RAN.add("prints " + currency);
        }
    }

    static class Bank {
        @TestFactory
        Stream<DynamicTest> scenarios() {
            return Scenarios.asTests(List.of(() -> List.of(scenario("Opens"), scenario("Closes"))));
        }

        private static Scenario scenario(String name) {
            return Scenario.of("Bank", name, steps -> steps.when("Act", step -> RAN.add(name)));
        }
    }

    static class Flaky {
        @Test
        void passesSecondTime() {
            RAN.add("flaky");
            Assertions.assertTrue(Collections.frequency(RAN, "flaky") > 1);
        }

        @Test
        void passes() {
            RAN.add("steady");
        }
    }

    static class Unruly {
        @Test
        void prints() {
            System.out.println("to out");
            System.err.println("to err");
        }

        @Test
        void tellsAToken() {
            Assertions.fail("I know the-projects-token");
        }

        @Test
        void launches() {
            LauncherFactory.create()
                    .execute(LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectClass(Flaky.class))
                            .build());
        }

        @Test
        void interruptsAllAndReadsInput() throws IOException {
            Assertions.assertEquals(-1, System.in.read());
            Assertions.assertFalse((System.getenv() + " " + System.getProperties()).contains(LoopbackBoard.TOKEN));
            Thread.getAllStackTraces().keySet().forEach(Thread::interrupt);
        }

        @Test
        void leavesAThread() {
            new Thread(new Semaphore(0)::acquireUninterruptibly).start();
        }

        @Test
        void hangs() {
            new Semaphore(0).acquireUninterruptibly();
        }

        @Test
        void halts() {
            Runtime.getRuntime().halt(0);
        }

        @Test
        void exits() {
            System.exit(0);
        }

        @Test
        void runsOutOfMemory() {
            throw new OutOfMemoryError("Java heap space");
        }
    }
}
