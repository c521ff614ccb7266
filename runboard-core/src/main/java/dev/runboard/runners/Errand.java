package dev.runboard.runners;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.model.Origin;
import dev.runboard.model.RunMode;
import dev.runboard.model.RunnerRef;
import org.jspecify.annotations.Nullable;

/** What has been asked of a runner, and by whom. */
record Errand(
        Runner runner,
        Wish wish,
        RunMode mode,
        Origin origin,
        @Nullable String tag) {
    /** How its run opens, for a runner that stands like this. There is no plan while the runner is not connected. */
    RunOpened opening(Profile profile, @Nullable Plan plan) {
        int selected = plan != null
                ? plan.identities().size()
                : wish.all() ? profile.tests() : wish.identities().size();
        return new RunOpened(
                profile.suite(),
                profile.environment(),
                origin,
                true,
                profile.checkout(),
                tag,
                profile.partial() || (plan == null ? !wish.all() : plan.partial()),
                false,
                null,
                null,
                null,
                null,
                null,
                new RunnerRef(runner.id, modeOf(profile), profile.builtAt(), selected));
    }

    RunMode modeOf(Profile profile) {
        return profile.warm() ? mode : RunMode.COLD;
    }
}
