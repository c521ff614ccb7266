package dev.runboard.runners;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Origin;
import dev.runboard.model.RunMode;
import dev.runboard.queue.Comeback;
import dev.runboard.queue.Work;
import dev.runboard.runs.Runs;
import dev.runboard.runs.Suite;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.StartRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a request for a runner into work for the queue, or refuses all of it. */
public final class RunnerRequests {
    /**
     * A request that its runner can take.
     *
     * @param missing a sentence on the tests of a re-run that are left out
     */
    public record Accepted(
            Work work,
            Comeback comeback,
            RunMode mode,
            @Nullable String missing) {}

    private final Runners runners;
    private final Runs runs;

    public RunnerRequests(Runners runners, Runs runs) {
        this.runners = runners;
        this.runs = runs;
    }

    public Accepted accept(StartRequest wanted, String via, @Nullable String user) {
        requireOnlyTests(wanted);
        Runner runner = runners.get(requireNonNull(wanted.runner()));
        Enrolment enrolment = runner.enrolment();
        String whyNot = runner.whyNot();
        if (whyNot != null || enrolment == null) {
            throw new Refusal(Kind.CONFLICT, requireNonNullElse(whyNot, "The runner is just connecting. Try again."));
        }
        EarlierRun earlier = EarlierRun.of(wanted, runs);
        Wish wish = Wish.of(wanted);
        String missing = null;
        if (earlier != null) {
            Plan again = planAgain(earlier, enrolment);
            wish = earlier.whole() ? Wish.ALL : Wish.of(again.identities());
            missing = leftOut(again, earlier.whole());
        }
        Plan plan = Plan.of(wish, enrolment.roster());
        plan.requireWhole();
        String label = earlier != null && earlier.failedOnly()
                ? EarlierRun.labelOfFailed(plan.identities().size())
                : plan.label();
        RunMode mode = wanted.mode() == RunMode.WARM && enrolment.profile().warm() ? RunMode.WARM : RunMode.COLD;
        Errand errand = new Errand(runner, wish, mode, new Origin(via, label, user), wanted.tag());
        return new Accepted(
                work(errand, enrolment.profile(), plan),
                new Comeback(wish.asRequest(runner.id, mode).withTag(wanted.tag()), List.of(), null),
                mode,
                missing);
    }

    /** For a run that waited through a restart. Its tests are checked when its runner has registered again. */
    public Work resolveAgain(StartRequest stored, Origin origin) {
        Runner runner = runners.get(requireNonNull(stored.runner()));
        Errand errand = new Errand(
                runner, Wish.of(stored), requireNonNullElse(stored.mode(), RunMode.COLD), origin, stored.tag());
        return work(errand, runner.known().profile(), null);
    }

    private Work work(Errand errand, Profile profile, @Nullable Plan plan) {
        return new Work(
                errand.opening(profile, plan),
                (run, sink) -> new RunnerTask(errand, plan, run, runs.admissions()),
                null);
    }

    private static void requireOnlyTests(StartRequest wanted) {
        String unfit = Fields.firstGiven(
                wanted, "debug", "variant", "parameters", "cases", "collection", "workers", "version");
        if (unfit != null) {
            throw Refusal.ofField(
                    unfit,
                    "\"" + unfit
                            + "\" is for this application's own scenarios. A runner takes identities, features, tags, all, or a re-run.");
        }
        if (wanted.rerun() == null && Fields.firstGiven(wanted, "scenarios", "features", "tags", "all") == null) {
            throw Refusal.ofField(
                    "scenarios", "\"scenarios\" is empty. Name at least one identity of the runner's tests.");
        }
    }

    /** A run of all tests calls the factories, so their scenarios are not left out. */
    private static @Nullable String leftOut(Plan again, boolean whole) {
        List<String> gone = again.gone().stream()
                .filter(identity -> !whole || again.roster().lackOf(identity) != Lack.PERHAPS_UNMADE)
                .toList();
        return gone.isEmpty() ? null : Gone.fromRunner(again.roster(), gone);
    }

    private static Plan planAgain(EarlierRun earlier, Enrolment enrolment) {
        Suite suite = Suite.of(earlier.summary());
        Suite runners = enrolment.profile().key();
        if (!suite.equals(runners)) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "Run " + earlier.summary().id() + " is of the suite \"" + suite.key() + "\", and the runner has \""
                            + runners.key() + "\". Choose a runner of that suite.");
        }
        Plan plan = Plan.of(Wish.of(earlier.identitiesFor(enrolment.roster())), enrolment.roster());
        if (plan.identities().isEmpty() && !earlier.whole()) {
            throw plan.gone().isEmpty()
                    ? earlier.nothingToRun()
                    : new Refusal(Kind.UNKNOWN, Gone.fromRunner(plan.roster(), plan.gone()));
        }
        return plan;
    }
}
