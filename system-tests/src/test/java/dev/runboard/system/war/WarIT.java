package dev.runboard.system.war;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.runboard.host.Authorizer;
import dev.runboard.model.RunStatus;
import dev.runboard.scenario.StepHook;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HostProcess;
import dev.runboard.system.harness.War;
import jakarta.servlet.ServletContainerInitializer;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a WAR's own files set up the console that mounts itself in it. */
class WarIT {
    private static final String LENDS = "Loans/Lends and takes back";
    private static final String CI_TOKEN = "-Drunboard.tokens=view+run:ci-secret";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void theContainersLoginAndRolesDecideAndATokenWorksBesideThem(String container) throws IOException {
        War war = new War(War.LIBRARY, home)
                .withInWebXml(resource("form-login.xml"))
                .withFile("login.html", resource("login.html"))
                .withFile("WEB-INF/jetty-web.xml", resource("jetty-web.xml"))
                .withFile(
                        "META-INF/context.xml",
                        "<Context><Realm className='org.apache.catalina.realm.MemoryRealm' pathname='../users.xml'/></Context>");
        Files.writeString(home.resolve("users.xml"), resource("tomcat-users.xml"));

        try (HostProcess host = war.serveOn(container, CI_TOKEN)) {
            ApiClient stranger = new ApiClient(host.mount());
            ApiClient ci = stranger.withToken("ci-secret");
            assertThat(stranger.get("/api/board").statusCode()).isEqualTo(401);
            assertThat(ci.awaitEnd(ci.start(LENDS)).status()).isEqualTo(RunStatus.PASSED);

            assertThat(the(signIn(host, "bob"), BUTTON, "Run Lends and takes back"))
                    .isDisabled();
            Page page = signIn(host, "alice");
            press(page, "Run Lends and takes back");

            assertThat(the(page, STATUS, "Run status")).hasText("passed");
            assertThat(ci.summary(Chromium.runShownIn(page)).origin().user()).isEqualTo("alice");
        }
    }

    private Page signIn(HostProcess host, String user) {
        chromium.profile().clearCookies();
        Page page = chromium.open(host.mount() + "/scenarios");
        page.getByLabel("User").fill(user);
        page.getByLabel("Password").fill("secret");
        press(page, "Log in");
        return page;
    }

    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "jetty"})
    void peoplePassAllOfItsFiltersAndItsAuthorizerAndATokenPassesNone(String container) throws IOException {
        War war = new War(War.LIBRARY, home)
                .withService(Authorizer.class, AliceOnly.class)
                .withService(StepHook.class, ClosedForStocktaking.class)
                .withInWebXml(
                        "<context-param><param-name>runboard.path</param-name><param-value>/qa</param-value></context-param>"
                                + "<context-param><param-name>runboard.schedules.nightly.cron</param-name><param-value>0 3 * * *</param-value></context-param>"
                                + "<context-param><param-name>runboard.schedules.nightly.all</param-name><param-value>true</param-value></context-param>");
        // A library with an initializer of its own, as Spring Security has.
        try (ZipOutputStream jar =
                new ZipOutputStream(Files.newOutputStream(war.place("WEB-INF/lib/a-security.jar")))) {
            jar.putNextEntry(new ZipEntry("META-INF/services/" + ServletContainerInitializer.class.getName()));
            jar.write(Doorman.class.getName().getBytes(UTF_8));
            String doorman = Doorman.class.getName().replace('.', '/') + ".class";
            jar.putNextEntry(new ZipEntry(doorman));
            Files.copy(War.TEST_CLASSES.resolve(doorman), jar);
        }

        try (HostProcess host = war.serveOn(container, CI_TOKEN)) {
            ApiClient stranger = new ApiClient(host.mount().replace("/test-runs", "/qa"));
            HttpResponse<String> alice = stranger.with("Visitor", "alice").get("/api/board");
            ApiClient ci = stranger.withToken("ci-secret");

            assertThat(alice.statusCode()).isEqualTo(200);
            assertThat(alice.headers().allValues("Passed")).containsExactly("first", "last");
            assertThat(stranger.get("/api/board").statusCode()).isEqualTo(302);
            assertThat(stranger.with("Visitor", "bob").get("/api/board").statusCode())
                    .isEqualTo(401);
            assertThat(stranger.withToken("wrong").get("/api/board").statusCode())
                    .isEqualTo(401);
            assertThat(ci.awaitEnd(ci.start(LENDS)).firstFailure()).contains("closed for stocktaking");
            assertThat(ci.get("/api/schedules").body()).contains("daily at 03:00", LENDS);
        }
    }

    @Test
    void anAuthorizerThatCannotBeCreatedDeniesAllAndTheApplicationStillServes() throws IOException {
        War war = new War(War.LIBRARY, home)
                .withFile("WEB-INF/classes/META-INF/services/" + Authorizer.class.getName(), "org.example.Misspelt");

        try (HostProcess host = war.serveOn("tomcat")) {
            assertThat(new ApiClient(host.mount()).get("/api/board").statusCode())
                    .isEqualTo(401);
            assertThat(host.log()).contains("org.example.Misspelt", "cannot be created");
            assertThat(new ApiClient(host.mount().replace("/test-runs", "/"))
                            .get("")
                            .body())
                    .contains("Moby-Dick");
        }
    }

    @Test
    void switchedOffItMountsNothingAndWritesNothing() throws IOException {
        try (HostProcess host = War.serve(War.LIBRARY, "tomcat", home, "-Drunboard.enabled=false")) {
            assertThat(new ApiClient(host.mount()).get("/api/ping").statusCode())
                    .isEqualTo(404);
            assertThat(home.resolve("Library")).doesNotExist();
        }
    }

    @Test
    void aBootWarThatSwitchesItOffInItsPropertiesHasNoConsole() throws IOException {
        War war = new War(War.BOOT_3, home)
                .withFile("WEB-INF/classes/application.properties", "runboard.enabled=false\n" + BootHost.NO_SECURITY);

        try (HostProcess host = war.serveOn("tomcat")) {
            HttpResponse<String> ping = new ApiClient(host.mount()).get("/api/ping");

            assertThat(ping.statusCode()).isEqualTo(404);
            assertThat(ping.body()).as("Spring's own answer").contains("\"timestamp\"");
            assertThat(host.log()).doesNotContain("sign-in");
        }
    }

    private static String resource(String name) throws IOException {
        return Files.readString(War.TEST_CLASSES.resolve("war").resolve(name));
    }
}
