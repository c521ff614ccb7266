package dev.runboard.system.browser;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Page;
import dev.runboard.json.Json;
import dev.runboard.model.Attempt;
import dev.runboard.model.Changes;
import dev.runboard.model.Counts;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import dev.runboard.model.SourceExcerpt;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.Steps;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** One scenario, written for the server and for the page, must reduce to the same state. */
class BothHostsIT {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    record Account(int balance, String password) {}

    private static void twin(Steps s) {
        var open = s.parallel("open accounts");
        var alice = open.given("Alice has 100", t -> t.cleanUp(new Account(100, "in-both-hosts"), account -> {}));
        var bob = open.given("Bob has 0", t -> alice.get().balance() - 100);
        s.group(
                "moves",
                g -> g.loop(
                        "each amount",
                        List.of(10, 20),
                        (each, amount) -> each.act("sends", t -> t.note("amount", amount))));
        s.parallel("both sides", p -> {
            p.then("Alice is fine", t -> {
                var polls = new AtomicInteger();
                t.log("using " + t.secret("told-as-secret"));
                t.eventually("polls", 3, polls::incrementAndGet);
                t.checkThat("balance", alice.get().balance(), "is even", n -> n % 2 == 0);
            });
            p.then("Bob has 30", t -> {
                t.softly().check("balance", 30, t.attempt() == 1 ? bob.get() : 30);
                t.check("owners", List.of("Bob"), List.of("Bob"));
            });
        });
        s.group("afterwards", g -> g.then("the books close", t -> {}));
    }

    @Test
    void theSameScenarioReducesToTheSameStateInBothHosts(@TempDir Path home) {
        List<Scenario> twins = List.of(
                Scenario.of("Twin", "server", BothHostsIT::twin).withRetries(1),
                Scenario.inBrowser("Twin", "browser", "modules/twin.js").withRetries(1));
        try (BootHost host = new BootHost(home, twins, BootHost.NO_SECURITY, "runboard.access=local")) {
            ApiClient api = new ApiClient(host.mount());
            Page page = chromium.open(host.mount() + "/scenarios");
            Chromium.press(page, "Run all");
            RunSummary run = api.awaitEnd(Chromium.runShownIn(page));
            Map<String, List<Entity>> details = new HashMap<>();
            for (Entity entity :
                    api.get("/api/runs/" + run.id() + "/changes", Changes.class).entities()) {
                if (entity instanceof TestCase test) {
                    details.put(
                            test.name(),
                            api.get("/api/runs/" + run.id() + "/changes?test=" + test.id(), Changes.class)
                                    .entities());
                }
            }

            assertThat(run.counts()).isEqualTo(new Counts(2, 0, 2, 0, 0, 0, 0));
            assertThat(facts(details.get("browser")))
                    .hasSizeGreaterThan(40)
                    .containsExactlyInAnyOrderElementsOf(facts(details.get("server")));
            assertThat(details.get("browser").toString())
                    .contains("balance: expected 30, got 0", "t.softly().check('balance'")
                    .doesNotContain("in-both-hosts", "told-as-secret");
        }
    }

    /** Each entity without what must differ (times, source, the critical path), and with names in place of ids. */
    private static List<String> facts(List<Entity> detail) {
        Map<Long, String> names = new HashMap<>();
        Map<Long, Integer> children = new HashMap<>();
        List<Entity> ordered =
                detail.stream().sorted(Comparator.comparingLong(Entity::id)).toList();
        List<String> facts = new ArrayList<>();
        for (Entity entity : ordered) {
            if (entity instanceof Attempt attempt) {
                names.put(attempt.id(), "attempt " + attempt.number());
            } else if (entity instanceof Step step) {
                long parent = requireNonNullElse(step.parent(), step.attempt());
                names.put(step.id(), names.get(parent) + "/" + children.merge(parent, 1, Integer::sum));
            }
        }
        for (Entity entity : ordered) {
            if (!(entity instanceof SourceExcerpt)) {
                ObjectNode fact = Json.read(Json.write(entity), ObjectNode.class);
                Stream.of("id", "attempt", "parent", "step", "from", "to", "failedStep")
                        .filter(fact::has)
                        .forEach(id -> fact.put(id, names.get(fact.get(id).asLong())));
                fact.remove(List.of("at", "startedAt", "endedAt", "criticalAfter", "criticalEnd"));
                fact.remove("source");
                fact.findParents("source").forEach(owner -> ((ObjectNode) owner).remove("source"));
                facts.add(fact.toString());
            }
        }
        return facts;
    }
}
