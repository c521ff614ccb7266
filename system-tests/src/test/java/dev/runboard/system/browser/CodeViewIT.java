package dev.runboard.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Code view of an application that is compiled here: a part in its checkout, and a part as a bare jar. */
class CodeViewIT {
    private static final String ORDERS = """
            package shop;

            import dev.runboard.scenario.*;
            import java.util.List;

            public class Orders implements ScenarioProvider {
                // Only a scenario that never runs tells that this is secret.
                static final String DOOR = "open-sesame-42";

                public List<Scenario> scenarios() {
                    return List.of(
                        Scenario.of("Orders", "Pays", s -> {
                            s.setUp("a full basket", t -> t.note("currency", "EUR"));
                            s.loop("each price", List.of(3, 4, 5), (each, price) -> {
                                Till.charges(each, price);
                            });
                            s.then("a receipt is sent", t -> {});
                        }),
                        Scenario.of("Orders", "Locks up", s -> s.act("locks", t -> t.secret(DOOR))),
                        Scenario.inBrowser("Orders", "Browses", "shop/browse.js#browses"));
                }
            }
            """;
    private static final String TILL = """
            package shop;

            import dev.runboard.scenario.Steps;

            class Till {
                static void charges(Steps s, int price) {
                    s.then("the till charges " + price, t -> {
                        t.log("charging");
                        t.check("currency", "EUR", "EUR");
                        t.check("charged", price, Math.min(price, 4));
                    });
                }
            }
            """;
    private static final String BROWSE = """
            export function browses(s) {
              s.then('the shelf is full', (t) => {
                t.check('shelf', 'full', 'empty');
              });
            }
            """;
    private static final String PACKED = """
            package packed;

            import dev.runboard.scenario.*;
            import java.util.List;

            public class Refunds implements ScenarioProvider {
                public List<Scenario> scenarios() {
                    return List.of(Scenario.of("Refunds", "Pays back", s -> s.then("all is paid back", t -> {
                        t.check("refund", 5, 4);
                    })));
                }
            }
            """;

    @TempDir
    static Path folder;

    private static URLClassLoader loader;
    private static BootHost host;
    private static ApiClient api;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start() throws Exception {
        Path classes = folder.resolve("shop/target/classes");
        Path jar = Files.createDirectories(folder.resolve("deployed")).resolve("refunds.jar");
        Path orders = write("shop/src/main/java/shop/Orders.java", ORDERS);
        Path till = write("shop/src/main/java/shop/Till.java", TILL);
        Path refunds = write("elsewhere/Refunds.java", PACKED);
        tool("javac", "-proc:none", "-d", classes, orders, till, refunds);
        tool("jar", "cf", jar, "-C", classes, "packed");
        write("shop/target/classes/shop/browse.js", BROWSE);
        write("shop/target/classes/git.properties", """
                git.commit.id=abc1234
                git.remote.origin.url=https://bob:word@gitlab.example/acme/shop.git
                """);

        ClassLoader own = Thread.currentThread().getContextClassLoader();
        loader = new URLClassLoader(
                new URL[] {jar.toUri().toURL(), classes.toUri().toURL()}, own);
        Thread.currentThread().setContextClassLoader(loader);
        try {
            host = new BootHost(
                    folder.resolve("home"),
                    List.of(loader.loadClass("shop.Orders"), loader.loadClass("packed.Refunds")),
                    BootHost.NO_SECURITY,
                    "runboard.access=local",
                    "runboard.repository.module=services/refunds");
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
        api = new ApiClient(host.mount());
    }

    @AfterAll
    static void stop() throws IOException {
        host.close();
        loader.close();
    }

    @Test
    void showsFilesAsTheyRanInTheConsoleAndInAReport() throws IOException {
        String run = api.start("Orders/Pays");
        api.awaitEnd(run);
        write("shop/src/main/java/shop/Till.java", "// edited");
        write("shop/src/main/java/shop/Orders.java", "// edited");

        Page page = chromium.open(host.mount() + "/runs/" + run + "?view=code");
        assertThat(line(page, 10)).containsText("t.check(\"charged\", price, Math.min(price, 4));");
        assertThat(line(page, 10)).containsText("3 × · 1 failed");
        assertThat(the(page, AriaRole.REGION, "Failure on line 10")).containsText("expected 5, got 4");
        press(page, "Orders.java");
        assertThat(line(page, 8)).containsText("DOOR = \"•••••\";");
        assertThat(line(page, 15)).containsText("3 × · 1 failed");

        Path report = write(
                "report.html",
                api.get("/api/runs/" + run + "/export?format=html").body());
        Page offline = chromium.open(report.toUri().toString());
        press(offline, "Code");
        assertThat(line(offline, 1)).containsText("package shop;");
    }

    @Test
    void showsABrowserScenariosModule() {
        Page page = chromium.open(host.mount() + "/scenarios");
        press(page, "Run Browses");
        api.awaitEnd(Chromium.runShownIn(page));
        press(page, "Code");
        assertThat(line(page, 3)).containsText("t.check('shelf', 'full', 'empty');");
        assertThat(the(page, AriaRole.REGION, "Failure on line 3")).isVisible();
    }

    @Test
    void aJarWithoutSourcesLinksToItsRepository() {
        String run = api.start("Refunds/Pays back");
        api.awaitEnd(run);
        Page page = chromium.open(host.mount() + "/runs/" + run + "?view=code");
        String link =
                "https://gitlab.example/acme/shop/-/blob/abc1234/services/refunds/src/main/java/packed/Refunds.java#L9";
        assertThat(line(page, 9).locator("a")).hasAttribute("href", link);
        assertThat(page.locator("rb-details .file a")).hasAttribute("href", link);
        page.locator("rb-code").getByText("How to include the sources").click();
        assertThat(page.getByText("<include>packed/*.java</include>")).isVisible();
        press(page, "Trace");
        assertThat(page.locator("rb-trace").getByText("Open in the repository")).hasAttribute("href", link);
    }

    private static Locator line(Page page, int number) {
        return page.locator("rb-code [data-line='" + number + "']");
    }

    private static Path write(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static void tool(String name, Object... arguments) {
        String[] texts = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, texts));
    }
}
