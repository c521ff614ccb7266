package dev.runboard.wire;

import dev.runboard.host.NotificationKind;
import dev.runboard.model.RunSummary;
import org.jspecify.annotations.Nullable;

/**
 * News of a run.
 *
 * @param run as it stood then
 * @param problem why a publish failed
 */
public record Notification(
        NotificationKind kind, RunSummary run, @Nullable String problem) {
    public static Notification runEnded(RunSummary run) {
        return new Notification(NotificationKind.RUN_ENDED, run, null);
    }

    public static Notification publishFailed(RunSummary run, String problem) {
        return new Notification(NotificationKind.PUBLISH_FAILED, run, problem);
    }
}
