package dev.runboard.system.micronaut;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;

import com.microsoft.playwright.Page;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.system.contract.HostContract;
import dev.runboard.system.harness.Host;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Micronaut on Netty with micronaut-serde and without Micronaut Security, from the example's jar. */
class MicronautContractIT extends HostContract {
    @Override
    protected Host start(Path home) throws IOException {
        Path jar = HostProcess.CHECKOUT.resolve("examples/micronaut/target/micronaut-example.jar");
        return new HostProcess(home, "-jar", jar.toString(), "--micronaut.server.port=-1");
    }

    @Override
    protected String passingScenario() {
        return "Lending/A tool is borrowed and returned";
    }

    @Test
    void allOfTheExamplesScenariosPass() {
        String run = api.start(
                passingScenario(), "Lending/Only one of two members gets the tool", "Limits/A third tool is refused");

        Assertions.assertThat(api.awaitEnd(run).counts().passed()).isEqualTo(3);
        List<MergedSlice> slices =
                api.get("/api/event-model", MergedModel.class).slices();
        Assertions.assertThat(slices).hasSize(3).flatMap(MergedSlice::hotspots).isEmpty();
        Assertions.assertThat(slices.get(1).elements())
                .extracting("role", "name")
                .contains(Assertions.tuple(Role.CONSUMES, "ToolLent"));
    }

    @Test
    void theLibrarysOwnPageLendsAToolAndLinksToTheConsole() {
        Page page = chromium.open(URI.create(host.mount()).resolve("/").toString());

        press(page, "Borrow");
        assertThat(page.getByText("with Alice")).isVisible();
        the(page, LINK, "Test runs").click();

        assertThat(page.getByLabel("Token")).isVisible();
    }
}
