package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.junit.Specifies;
import dev.runboard.junit.fixtures.LoopbackBoard;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;

class WithoutJupiterTest extends WithBoard {
    /** Has a test for a real method, and one for a name that is no method. */
    public static class OtherEngine implements TestEngine, BiConsumer<Path, String> {
        @Specifies("Pay")
        void pays() {}

        @Override
        public String getId() {
            return "other";
        }

        @Override
        public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
            var root = new EngineDescriptor(id, "Other");
            for (String name : List.of("pays", "is a feature")) {
                TestSource source = MethodSource.from(OtherEngine.class.getName(), name);
                root.addChild(new AbstractTestDescriptor(id.append("test", name), name, source) {
                    @Override
                    public Type getType() {
                        return Type.TEST;
                    }
                });
            }
            return root;
        }

        @Override
        public void execute(ExecutionRequest request) {
            var listener = request.getEngineExecutionListener();
            listener.executionStarted(request.getRootTestDescriptor());
            for (TestDescriptor test : request.getRootTestDescriptor().getChildren()) {
                listener.executionStarted(test);
                listener.executionFinished(test, TestExecutionResult.successful());
            }
            listener.executionFinished(request.getRootTestDescriptor(), TestExecutionResult.successful());
        }

        @Override
        public void accept(Path home, String url) {
            new Launches(home).set("url", url).set("token", LoopbackBoard.TOKEN).run();
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void anotherEnginesTestsArePublishedAndBound() throws Exception {
        Path services = Files.createDirectories(folder.resolve("engine/META-INF/services"));
        Files.writeString(services.resolve(TestEngine.class.getName()), OtherEngine.class.getName());
        List<URL> path =
                new ArrayList<>(List.of(folder.resolve("engine").toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && !entry.contains("junit-jupiter")) {
                path.add(Path.of(entry).toUri().toURL());
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (var loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThat(loader.getResource("org/junit/jupiter/api/Test.class")).isNull();
            Thread.currentThread().setContextClassLoader(loader);
            var launch = (BiConsumer<Path, String>) loader.loadClass(OtherEngine.class.getName())
                    .getConstructor()
                    .newInstance();

            launch.accept(folder.resolve("home"), board.url());
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }

        assertThat(board.onlyRun().counts().passed()).isEqualTo(2);
        assertThat(new String(board.bytes("/api/runs/" + board.onlyRun().id() + "/events"), UTF_8))
                .containsOnlyOnce("\"slice\":\"Pay\"");
    }
}
