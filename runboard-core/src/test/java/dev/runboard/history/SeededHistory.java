package dev.runboard.history;

import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.TestClock;
import dev.runboard.masking.Masking;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Checkout;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Publication;
import dev.runboard.model.PublicationState;
import dev.runboard.model.Release;
import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.runs.Run;
import dev.runboard.runs.Runs;
import dev.runboard.store.Store;
import dev.runboard.store.files.FileStore;
import dev.runboard.trends.Trends;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Retention;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Real runs, to which anything that can happen to a run happens at random. */
final class SeededHistory implements Closeable {
    static final Map<String, List<String>> VALUES = new TreeMap<>(Map.of(
            "suite", List.of("shop", "Shop", "ledger"),
            "repository", List.of("acme/a", "acme/b"),
            "scenario", List.of("Pay/card", "Pay/cash", "Refund/all"),
            "variant", List.of("eu", "us"),
            "status", List.of("live", "passed", "failed", "orphaned", "running"),
            "branch", List.of("main", "fix/İ fee"),
            "environment", List.of("test", "staging"),
            "tag", List.of("nightly"),
            "version", List.of("1.0", "1.1", "abc1234")));

    final Runs runs;
    final Trends trends;
    final Map<String, List<Member>> contents = new HashMap<>();
    int deleted;

    private final Random random;
    private final TestClock clock = new TestClock();
    private final Store folder;
    private int publishers;

    SeededHistory(Path home, Random random) throws IOException {
        this.random = random;
        Notices notices = new Notices();
        folder = FileStore.open(home, notices);
        runs = new Runs(folder, new Masking(List.of(), List.of()), notices, clock, new Retention(0, 1), Set.of());
        trends = new Trends(runs, folder);
    }

    List<RunSummary> stored() {
        return runs.newest(run -> true, 0, Integer.MAX_VALUE).runs();
    }

    void step() throws IOException {
        clock.advance(Duration.ofSeconds(random.nextInt(3)));
        List<RunSummary> stored = stored();
        int dice = random.nextInt(100);
        if (dice < 30 || stored.isEmpty()) {
            Run run = open();
            addTest(run);
            if (dice < 20) {
                addTest(run);
                run.record(new RunEvent.RunSealed());
            }
        } else if (dice < 33) {
            clock.advance(Duration.ofDays(2));
            runs.archive().deleteAged();
            deleted += stored.size() - stored().size();
        } else {
            change(pick(stored));
        }
    }

    private void change(RunSummary run) {
        int dice = random.nextInt(4);
        if (run.live() && dice == 0) {
            addTest(runs.get(run.id()));
        } else if (run.live()) {
            runs.get(run.id()).record(dice == 1 ? new RunEvent.RunOrphaned("It went away.") : new RunEvent.RunSealed());
        } else if (run.status() == RunStatus.ORPHANED && !run.wasQueued() && dice < 2) {
            runs.get(run.id()).record(new RunEvent.RunRevived());
        } else if (dice < 2) {
            runs.archive().eject(run);
        } else if (dice == 2 && run.status() != RunStatus.PASSED) {
            String note = "ticket-" + random.nextInt(20);
            runs.decisions()
                    .review(
                            run.id(),
                            (now, before) -> new Review(
                                    ReviewClass.FLAKY, note, "Alice", false, clock.millis(), before.size() + 1));
        } else {
            PublicationState state = pick(List.of(PublicationState.values()));
            runs.decisions().publication(run.id(), now -> new Publication(state, clock.millis(), null, null, null));
        }
    }

    private Run open() {
        Checkout checkout =
                new Checkout(perhaps("repository"), null, perhaps("branch"), random.nextBoolean() ? "abc1234" : null);
        String version = perhaps("version");
        return runs.open(new RunEvent.RunOpened(
                pick(VALUES.get("suite")),
                perhaps("environment"),
                null,
                random.nextInt(3) == 0,
                checkout,
                perhaps("tag"),
                false,
                false,
                version == null ? null : new Release(version, null),
                null,
                null,
                null,
                null,
                null));
    }

    private void addTest(Run run) {
        Member member = new Member(pick(VALUES.get("scenario")), perhaps("variant"));
        contents.computeIfAbsent(run.id(), id -> new ArrayList<>()).add(member);
        Failure failure = random.nextInt(3) > 0
                ? null
                : Failure.of(FailureKind.ASSERTION, "Declined after " + random.nextInt(200));
        EventSink sink = run.sink("p" + publishers++);
        sink.emit(new TestDeclared(1, member.scenario(), List.of(), "test", null, List.of(), member.variant(), null));
        sink.emit(new AttemptFinished(
                1, failure == null ? AttemptStatus.PASSED : AttemptStatus.FAILED, failure, null, false));
    }

    private String perhaps(String filter) {
        return random.nextInt(3) == 0 ? null : pick(VALUES.get(filter));
    }

    <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    @Override
    public void close() throws IOException {
        trends.close();
        runs.close();
        folder.close();
    }
}
