package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** One module of a project: compiled tests that misbehave on request, on a class path that has JUnit and nothing of Runboard. */
final class TillProject {
    private static final String PRICES = "public class Prices { static int ofTea() { return %d; } }";
    private static final String TESTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import java.nio.file.*;
            import java.util.stream.Stream;
            import org.junit.jupiter.api.*;

            class TillTest {
                @BeforeEach
                void tellWhichJvm() throws Exception {
                    Files.writeString(Path.of("pid"), "" + ProcessHandle.current().pid());
                }

                @Test
                void adds() {
                    assertEquals(3, Prices.ofTea());
                }

                @Test
                void isAlone() {
                    assertNull(System.getenv("RUNBOARD_TAG"));
                    assertEquals("kept", System.getenv("TILL_DATABASE"));
                    for (String name : new String[] {"org.eclipse.jetty.server.Server", "picocli.CommandLine",
                            "org.slf4j.Logger", "dev.runboard.cli.RunboardCommand", "dev.runboard.servlet.bridge.RunboardFilter"}) {
                        assertThrows(ClassNotFoundException.class, () -> Class.forName(name), name);
                    }
                }

                @Test
                void crashes() {
                    System.err.println("a long line\\n".repeat(50_000) + "The till is on fire");
                    Runtime.getRuntime().halt(42);
                }

                @Test
                void hangs() throws Exception {
                    Thread.currentThread().join();
                }

                @TestFactory
                Stream<DynamicTest> goesOn() throws Exception {
                    new ProcessBuilder("sh", "-c", "trap '' TERM; sleep 120 & echo $! > child; mv child grandchild").start().waitFor();
                    return Stream.generate(() -> DynamicTest.dynamicTest("on", () -> Thread.sleep(100)));
                }
            }
            """;
    private static final String JUNIT = Arrays.stream(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> new File(entry).getName().matches("(junit-|opentest4j|apiguardian).*\\.jar"))
            .collect(Collectors.joining(File.pathSeparator));

    final Path folder;

    TillProject(Path home) throws IOException {
        folder = Files.createDirectories(home.resolve("shop/the till"));
        Files.writeString(folder.resolveSibling("settings.gradle"), "rootProject.name = 'shop'");
        priceTeaAt(3);
    }

    TillProject withTests() throws IOException {
        compile("TillTest", TESTS);
        return this;
    }

    /** Makes it a project of its own, with a test class whose superclass is gone. */
    TillProject aloneWithAnUnloadableClass() throws IOException {
        Files.delete(folder.resolveSibling("settings.gradle"));
        compile(
                "DrawerTest",
                "class Base {} class DrawerTest extends Base { @org.junit.jupiter.api.Test void opens() {} }");
        Files.delete(folder.resolve("test-classes/Base.class"));
        return this;
    }

    void mendTheUnloadableClass() throws IOException {
        compile("Base", "class Base {}");
    }

    void priceTeaAt(int price) throws IOException {
        compile("Prices", PRICES.formatted(price));
    }

    private void compile(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        String classes = folder.resolve("test-classes").toString();
        int exitCode = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-d",
                        classes,
                        "-cp",
                        classes + File.pathSeparator + JUNIT,
                        file.toString());
        assertThat(exitCode).isZero();
    }

    String[] command(String... options) {
        return Stream.concat(
                        Stream.of(
                                "resident",
                                folder.toString(),
                                "--class-path",
                                "test-classes" + File.pathSeparator + JUNIT),
                        Stream.of(options))
                .toArray(String[]::new);
    }

    Launched startRunner(Path home, String... options) throws IOException {
        Map<String, String> environment = Map.of(
                "RUNBOARD_TAG", "not-for-tests",
                "TILL_DATABASE", "kept",
                "JAVA_TOOL_OPTIONS", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + home);
        return Launched.jar(home, environment, command(options));
    }

    /** The process whose id a test has written to this file, once it has. The file is then deleted. */
    long take(String name) throws IOException {
        Path file = folder.resolve(name);
        Launched.eventually(() -> Files.exists(file) && Files.size(file) > 0);
        long pid = Long.parseLong(Files.readString(file).strip());
        Files.delete(file);
        return pid;
    }

    /** A process that nobody has reaped yet still counts as alive, but no longer has a command. */
    static boolean runs(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
