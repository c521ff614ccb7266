package dev.runboard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.scenario.Scenario;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassPathTest {
    @Test
    void aScenarioIsMadeAndPlannedWithoutJacksonOrAwaitility() throws Exception {
        assertThat(callWith(MakesAPlan.class)).isEqualTo("one");
    }

    @Test
    void eventuallyNamesAwaitilityWhenItIsMissing() throws Exception {
        assertThat(callWith(Polls.class, JsonNode.class, JsonParser.class, JsonProperty.class))
                .asString()
                .contains("org.awaitility:awaitility", "test scope");
    }

    private static Object callWith(Class<?> code, Class<?>... libraries) throws Exception {
        URL[] path = Stream.concat(Stream.of(code, Scenario.class), Stream.of(libraries))
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (var loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            return ((Callable<?>)
                            loader.loadClass(code.getName()).getConstructor().newInstance())
                    .call();
        }
    }

    public static final class MakesAPlan implements Callable<String> {
        @Override
        public String call() {
            return Plan.of(Scenario.of("F", "S", s -> s.then("one", t -> {})).withRetries(1))
                    .steps()
                    .get(0)
                    .name();
        }
    }

    public static final class Polls implements Callable<String> {
        @Override
        public String call() {
            var recording = new Recording();
            try (Engine engine = Recording.engine()) {
                engine.prepare(
                                List.of(Recording.scenario(s -> s.then("polls", t -> t.eventually("x", 1, () -> 1)))),
                                recording)
                        .run();
            }
            return recording.failure().message();
        }
    }
}
