package dev.runboard.host;

import org.jspecify.annotations.Nullable;

/**
 * News of a run, for a {@link NotificationListener}.
 *
 * @param kind what has happened
 * @param run as it stood then
 * @param problem why a publish failed; null for any other kind
 */
public record Notification(
        NotificationKind kind, EndedRun run, @Nullable String problem) {}
