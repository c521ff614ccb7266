package dev.runboard.system.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.SliceTouches;
import dev.runboard.scenario.Scenario;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Embedded;
import dev.runboard.system.harness.Host;
import dev.runboard.system.harness.HostProcess;
import dev.runboard.system.harness.War;
import dev.runboard.wire.CatalogEntry;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.Session;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The contract on every kind of servlet host but the bank's. */
class ServletHostsContractIT {
    private static final Scenario ADDS =
            Scenario.of("Sums", "Adds up", s -> s.then("1 + 1", t -> t.check("sum", 2, 1 + 1)));

    abstract static class LibraryContract extends HostContract {
        @Override
        protected String passingScenario() {
            return "Loans/Lends and takes back";
        }

        @Test
        void allOfItsScenariosPassAndItsOwnPageWorks() {
            String[] ids = api.get("/api/catalog", CatalogListing.class).entries().stream()
                    .map(CatalogEntry::id)
                    .toArray(String[]::new);
            ApiClient library = new ApiClient(host.mount().replace("/test-runs", "/"));

            assertThat(api.awaitEnd(api.start(ids)).counts().passed()).isEqualTo(3);
            assertThat(api.get("/api/event-model", MergedModel.class).slices())
                    .extracting("name", "kind", "hotspots")
                    .containsExactly(
                            tuple("Lend a book", SliceKind.COMMAND, List.of()),
                            tuple("Return a book", SliceKind.COMMAND, List.of()));
            assertThat(api.get("/api/session", Session.class).application()).isEqualTo("Library");
            assertThat(library.send("POST", "?borrow=Middlemarch", "").statusCode())
                    .isEqualTo(302);
            assertThat(library.get("").body()).contains("Middlemarch<td>0").doesNotContain("Test book");
            assertThat(library.get("library.css").statusCode()).isEqualTo(200);
        }
    }

    abstract static class ShopContract extends HostContract {
        @Override
        protected String passingScenario() {
            return "Shop/Knows its name";
        }

        @Test
        void itsListenerIsDiscoveredAndItsEventsAreRecorded() {
            String run = api.awaitEnd(api.start(passingScenario())).id();

            assertThat(api.get("/api/event-model", MergedModel.class)
                            .slices()
                            .get(0)
                            .elements())
                    .extracting("role", "name")
                    .containsExactlyInAnyOrder(
                            tuple(Role.HANDLER, "Shop"), tuple(Role.CONSUMES, "Opened"), tuple(Role.EMITS, "Lit"));
            assertThat(api.get("/api/event-model/touches?slice=Open+the+shop&run=" + run, SliceTouches.class)
                            .tests()
                            .get(0)
                            .types())
                    .extracting("name")
                    .containsExactly("Opened", "Lit");
        }

        @Test
        void itIsMountedOnceAndItsOneLinkHasTheWholePath() throws IOException {
            assertThat(((HostProcess) host).log().lines().filter(line -> line.contains("sign-in?code=")))
                    .singleElement()
                    .asString()
                    .contains(URI.create(host.mount()).getPath() + "/sign-in?code=");
        }
    }

    abstract static class BareContract extends HostContract {
        @Override
        protected String passingScenario() {
            return ADDS.id();
        }
    }

    @Nested
    class WarOnTomcat11 extends LibraryContract {
        @Override
        protected Host start(Path home) throws IOException {
            return War.serve(War.LIBRARY, "tomcat", home);
        }
    }

    @Nested
    class WarOnJetty12 extends LibraryContract {
        @Override
        protected Host start(Path home) throws IOException {
            return War.serve(War.LIBRARY, "jetty", home);
        }
    }

    @Nested
    class BareTomcat extends BareContract {
        @Override
        protected Host start(Path home) throws Exception {
            return Embedded.start("tomcat", home, ADDS, (classes, context) -> {});
        }
    }

    @Nested
    class BareJetty extends BareContract {
        @Override
        protected Host start(Path home) throws Exception {
            return Embedded.start("jetty", home, ADDS, (classes, context) -> {});
        }
    }

    @Nested
    class Boot3WarWithAnOldJacksonOnJetty12 extends ShopContract {
        @Override
        protected Host start(Path home) throws IOException {
            assertThat(War.unpacked(War.BOOT_3).resolve("WEB-INF/lib/jackson-databind-2.15.4.jar"))
                    .exists();
            return War.serve(War.BOOT_3, "jetty", home);
        }
    }

    @Nested
    class Boot4WarOnTomcat11 extends ShopContract {
        @Override
        protected Host start(Path home) throws IOException {
            return War.serve(War.BOOT_4, "tomcat", home);
        }
    }

    @Nested
    class LazyBoot4WithAManagementPort extends ShopContract {
        @Override
        protected Host start(Path home) throws IOException {
            return new HostProcess(
                    home,
                    "-jar",
                    War.BOOT_4.toString(),
                    "--server.port=0",
                    "--management.server.port=0",
                    "--management.server.address=127.0.0.1",
                    "--spring.main.lazy-initialization=true");
        }

        @Test
        void theManagementPortHasNoConsole() throws IOException {
            List<String> ports = Pattern.compile("started on port (\\d+)")
                    .matcher(((HostProcess) host).log())
                    .results()
                    .map(found -> "http://localhost:" + found.group(1) + "/test-runs")
                    .toList();

            assertThat(ports)
                    .hasSize(2)
                    .filteredOn(mount -> new ApiClient(mount).get("/api/ping").statusCode() == 200)
                    .containsExactly(host.mount());
        }
    }
}
