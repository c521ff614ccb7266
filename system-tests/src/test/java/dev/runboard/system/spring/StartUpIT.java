package dev.runboard.system.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.HeldScenario;
import dev.runboard.wire.Board;
import jakarta.servlet.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;

/** Ways of starting a Spring application that the console must not get in the way of. */
@ExtendWith(OutputCaptureExtension.class)
class StartUpIT {
    private static final String LINKS = "logging.level.dev.runboard=info";

    private final HeldScenario held = new HeldScenario();

    @TempDir
    Path home;

    @EnableAutoConfiguration
    static class Application {}

    @Test
    void aMockMvcContextPrintsNoLinkAndStartsNothing(CapturedOutput log) {
        try (BootHost running = new BootHost(home, List.of(), BootHost.NO_SECURITY, LINKS)) {
            new WebApplicationContextRunner()
                    .withUserConfiguration(Application.class, Storefront.class)
                    .withPropertyValues("runboard.home=" + home, "runboard.name=mocked", BootHost.NO_SECURITY)
                    .run(context -> {
                        Filter console = context.getBean("runboardFilter", FilterRegistrationBean.class)
                                .getFilter();
                        MockMvc mvc = MockMvcBuilders.webAppContextSetup(context)
                                .addFilters(console)
                                .build();
                        mvc.perform(get("/front")).andExpect(status().isOk());
                        mvc.perform(get("/test-runs/api/ping")).andExpect(status().isOk());
                    });

            assertThat(log.getAll()).containsOnlyOnce("sign-in?code=").contains(running.mount() + "/sign-in?code=");
            assertThat(home.resolve("mocked/runs")).doesNotExist();
        }
    }

    @Test
    void aPlaceholderThatBootLeavesUnresolvedDoesNotStopIt() {
        try (BootHost host = new BootHost(
                home, List.of(Storefront.class), BootHost.NO_SECURITY, "spring.mvc.servlet.path=/${not.set}")) {
            assertThat(new ApiClient(host.origin()).get("/$%7Bnot.set%7D/front").statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void severalContextsShareOneHomeAndTheLaterOneSaysThatItsRunsAreTemporary() throws IOException {
        held.release();
        String kept;
        try (BootHost first = new BootHost(home, List.of(held.scenario));
                BootHost second = new BootHost(home, List.of(held.scenario))) {
            kept = withToken(first)
                    .awaitEnd(withToken(first).start(HeldScenario.ID))
                    .id();

            assertThat(withToken(second)
                            .awaitEnd(withToken(second).start(HeldScenario.ID))
                            .status())
                    .isEqualTo(RunStatus.PASSED);
            assertThat(withToken(first).get("/api/board", Board.class).notices())
                    .isEmpty();
            assertThat(withToken(second).get("/api/board", Board.class).notices())
                    .singleElement()
                    .asString()
                    .contains("in use", "temporary");
        }
        try (BootHost next = new BootHost(home, List.of())) {
            assertThat(withToken(next).get("/api/board", Board.class).runs())
                    .map(RunSummary::id)
                    .containsExactly(kept);
        }
    }

    private ApiClient withToken(BootHost host) throws IOException {
        return new ApiClient(host.mount())
                .withToken(Files.readString(home.resolve("shop/token")).strip());
    }
}
