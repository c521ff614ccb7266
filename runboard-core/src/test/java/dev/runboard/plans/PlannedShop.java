package dev.runboard.plans;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.http.Response;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanState;
import dev.runboard.plans.view.PlanSteered;
import dev.runboard.scenario.Scenario;
import dev.runboard.wire.RunList;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A console whose plans a test edits and steers over the API, and which it can deploy anew. JSON is written with `. */
final class PlannedShop implements AutoCloseable {
    /** Each permit lets one run of "Held/waits" pass. */
    final Semaphore gate = new Semaphore(0);

    final List<String> executed = new CopyOnWriteArrayList<>();
    final List<Scenario> scenarios = new ArrayList<>();
    String version = "1.0";
    TestConsole console;
    private final Path home;
    private int witnesses;

    PlannedShop(Path home) {
        this.home = home;
        AtomicInteger cards = new AtomicInteger();
        AtomicInteger prints = new AtomicInteger();
        Collections.addAll(
                scenarios,
                acting("opens", variant -> true)
                        .withVariants("cash", "card", "gift")
                        .withTags("smoke"),
                acting("pays", variant -> !variant.equals("card") || cards.incrementAndGet() % 2 == 1)
                        .withVariants("cash", "card")
                        .withTags("core"),
                acting("refunds", variant -> true)
                        .withVariants("cash", "card", "gift")
                        .withTags("edge"),
                Scenario.of("Quick", "passes", s -> s.act("acts", t -> executed.add("passes")))
                        .withTags("smoke"),
                Scenario.of("Quick", "fails", s -> s.act("checks", t -> t.check("sum", 4, 5))),
                Scenario.of(
                                "Quick",
                                "retries",
                                s -> s.act("prints", t -> t.check("turn", 0, prints.incrementAndGet() % 2)))
                        .withRetries(1),
                Scenario.of("Quick", "skips", s -> s.act("looks", t -> t.skip("no printer"))),
                Scenario.of("Quick", "is off", s -> s.act("acts", t -> {})).withSkip("broken"),
                Scenario.inBrowser("Portal", "opens", "scenarios/tab.js").withTags("smoke", "portal"),
                Scenario.of("Held", "waits", s -> s.act("waits", t -> gate.acquire())),
                Scenario.of("Witness", "passes", s -> s.act("acts", t -> {})));
    }

    private Scenario acting(String name, Predicate<String> works) {
        return Scenario.of(
                "Till",
                name,
                s -> s.act(name, t -> {
                    executed.add(name + " " + t.variant());
                    t.check("works", true, works.test(t.variant()));
                }));
    }

    PlannedShop start(String... settings) {
        close();
        byte[] buildInfo = ("build.version=" + version).getBytes(UTF_8);
        ClassLoader release = new ClassLoader(getClass().getClassLoader()) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return name.endsWith("build-info.properties")
                        ? new ByteArrayInputStream(buildInfo)
                        : super.getResourceAsStream(name);
            }
        };
        console = new TestConsole(
                home,
                Runboard.builder().classLoader(release).scenarios(scenarios.toArray(Scenario[]::new)),
                Stream.concat(Stream.of("access=local", "allow=*"), Stream.of(settings))
                        .toArray(String[]::new));
        console.runboard.hostReady();
        return this;
    }

    Response post(String target, String json) {
        return console.post(target, json.replace('`', '"'));
    }

    Response put(String target, String json) {
        return console.send(PlainRequest.put(target, json.replace('`', '"').getBytes(UTF_8)));
    }

    /** Saves a plan with these fields beside its name, and returns its id. */
    String save(String name, String fields) {
        return read(201, post("/api/plans", "{`name`: `" + name + "`, " + fields + "}"), PlanDetail.class)
                .plan()
                .id();
    }

    PlanSteered steer(String id, String control) {
        return read(200, post("/api/plans/" + id + "/" + control, ""), PlanSteered.class);
    }

    PlanDetail detail(String id) {
        return console.get("/api/plans/" + id, PlanDetail.class);
    }

    PlanEntry plan(String id) {
        return detail(id).plan();
    }

    List<RunSummary> runs(String id, String query) {
        return console.get("/api/plans/" + id + "/runs?" + query, RunList.class).runs();
    }

    PlanDetail runToEnd(String id, PlanState end) {
        steer(id, "top-up");
        return awaitState(id, end);
    }

    PlanDetail awaitState(String id, PlanState state) {
        return awaitThat(id, plan -> plan.state() == state);
    }

    PlanDetail awaitThat(String id, Predicate<PlanEntry> wanted) {
        return until(() -> detail(id), detail -> wanted.test(detail.plan()));
    }

    static <T> T until(Supplier<T> look, Predicate<T> wanted) {
        return await().pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30))
                .until(look::get, wanted);
    }

    /** Has another plan top itself up, so every plan has had its chance to. It needs a free slot. */
    void letPlansGoOn() {
        runToEnd(
                save("witness " + ++witnesses, "`scenarios`: [`Witness/passes`], `target`: 2, `maxInFlight`: 1"),
                PlanState.COMPLETE);
    }

    static <T> T read(int status, Response response, Class<T> type) {
        assertThat(response.status()).as(TestConsole.text(response)).isEqualTo(status);
        return Json.read(response.body(), type);
    }

    @Override
    public void close() {
        if (console != null) {
            console.close();
        }
    }
}
