package dev.runboard.runners;

import static java.util.Objects.requireNonNull;

import dev.runboard.model.RunMode;
import dev.runboard.queue.Task;
import dev.runboard.runs.Admissions;
import dev.runboard.runs.Run;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.CommandResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run that a resident runner executes. Its lock comes after the queue's, and before the runner's and the run's. */
final class RunnerTask implements Task {
    private final Errand errand;
    private final Runner runner;
    private final Run run;
    private final Admissions admissions;

    /** Absent after the board's restart, until the runner is back. */
    private @Nullable Plan plan;

    private @Nullable Assignment assignment;
    private boolean begun;

    RunnerTask(Errand errand, @Nullable Plan plan, Run run, Admissions admissions) {
        this.errand = errand;
        this.runner = errand.runner();
        this.plan = plan;
        this.run = run;
        this.admissions = admissions;
    }

    @Override
    public String runner() {
        return runner.id;
    }

    @Override
    public @Nullable String heldFor() {
        return runner.heldFor();
    }

    @Override
    public synchronized @Nullable String obstacle() {
        String obstacle = runner.obstacle();
        if (obstacle != null) {
            return obstacle;
        }
        follow();
        return plan != null && plan.identities().isEmpty() ? plan.shortfall() : null;
    }

    /** Plans anew if the runner has registered since, and has the run say which code it will test. */
    private void follow() {
        Enrolment now = runner.enrolment();
        if (now != null && (plan == null || !plan.roster().equals(now.roster()))) {
            plan = Plan.of(errand.wish(), now.roster());
            try {
                run.record(errand.opening(now.profile(), plan));
            } catch (Refusal alreadyOnThePage) {
                Notices.LOG.log(System.Logger.Level.DEBUG, "A run keeps its first opening", alreadyOnThePage);
            }
        }
    }

    /** A runner that finds changed sources on taking a command rebuilds first, so the run is of that build. */
    private synchronized void registered() {
        if (run.summary().lanes() == 0) {
            follow();
        }
    }

    @Override
    public synchronized void begin() {
        begun = true;
        follow();
        if (plan != null && !plan.identities().isEmpty()) {
            RunMode mode = errand.modeOf(runner.known().profile());
            assignment = new Assignment(plan.command(run.id(), mode), this::registered);
            admissions.open(run);
            runner.assign(assignment);
        }
    }

    @Override
    public @Nullable String execute() {
        Assignment out;
        synchronized (this) {
            out = assignment;
        }
        if (out == null) {
            return obstacle();
        }
        CommandResult result = out.awaitEnd();
        admissions.close(run);
        Plan followed;
        synchronized (this) {
            followed = requireNonNull(plan);
        }
        Enrolment now = runner.enrolment();
        return Aftermath.record(run, now == null ? followed : followed.withoutUnmade(now.roster()), result);
    }

    @Override
    public synchronized void cancel(String reason) {
        if (begun) {
            runner.cancel(run.id(), true);
        } else if (plan != null && !plan.all()) {
            // So that it can be run again. A run of all needs no list for that, and the queue would wait for a long
            // one.
            Aftermath.record(run, plan, new CommandResult(run.id(), List.of(), reason));
        }
    }

    @Override
    public void abandon() {
        runner.cancel(run.id(), false);
    }
}
