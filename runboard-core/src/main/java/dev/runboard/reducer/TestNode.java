package dev.runboard.reducer;

import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Ansi;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunFailureKind;
import dev.runboard.model.TestCase;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A test's row, and the rule that turns its attempts into an outcome. */
final class TestNode extends Node {
    final @Nullable GroupNode group;
    final PublisherState publisher;

    // Not the event itself, whose copy of the path would be most of a test's memory.
    final String identity;
    private final String name;
    private final @Nullable String description;
    private final List<String> tags;
    private final @Nullable String variant;
    private final @Nullable Map<String, String> parameters;

    Outcome outcome = Outcome.NO_RESULT;

    @Nullable
    TestDetail detail;

    /** The sequence number of its latest event; {@link EventLinks} leads back from there. */
    long lastEvent;

    /** Of its latest failed attempt. */
    private FailureKind failureKind = FailureKind.ASSERTION;

    private int attempts;
    private int passes;
    private boolean attemptOpen;
    private boolean retryAnnounced;
    private boolean everFailed;
    private AttemptStatus latest = AttemptStatus.UNFINISHED;
    private long startedAt;
    private long endedAt;
    private @Nullable String message;
    private @Nullable String errorType;
    private @Nullable String thrownAt;

    TestNode(long id, @Nullable GroupNode group, PublisherState publisher, TestDeclared declared) {
        super(id);
        this.publisher = publisher;
        this.group = group;
        identity = declared.identity();
        name = declared.name();
        description = declared.description();
        tags = declared.tags();
        variant = declared.variant();
        parameters = declared.parameters();
    }

    void startAttempt(long at) {
        attempts++;
        startedAt = at;
        attemptOpen = true;
        latest = AttemptStatus.UNFINISHED;
    }

    void finishAttempt(AttemptFinished event, long at, MessageBudget messages) {
        if (!attemptOpen) {
            startAttempt(at);
        }
        attemptOpen = false;
        retryAnnounced = event.willRetry();
        latest = event.status();
        endedAt = at;
        Failure failure = event.failure();
        if (latest == AttemptStatus.PASSED) {
            passes++;
        } else if (latest == AttemptStatus.FAILED) {
            everFailed = true;
            message = failure == null ? null : messages.admit(failure.message());
            failureKind = failure == null ? FailureKind.ASSERTION : failure.kind();
            errorType = failure == null ? null : failure.type();
            thrownAt = failure == null ? null : ThrowSite.of(failure);
        } else if (!everFailed && event.reason() != null) {
            message = MessageBudget.row(event.reason());
        }
    }

    boolean retried() {
        return attempts > 1 || retryAnnounced;
    }

    boolean unfinished() {
        return attemptOpen || retryAnnounced;
    }

    /** Only a pass outweighs an earlier failure: a retry that was skipped, cancelled or lost does not. */
    Outcome decide(boolean runIsLive) {
        if (unfinished() && runIsLive && publisher.working()) {
            return Outcome.RUNNING;
        }
        if (latest == AttemptStatus.PASSED) {
            return passes == attempts ? Outcome.PASSED : Outcome.PASSED_ON_RETRY;
        }
        if (everFailed) {
            return Outcome.FAILED;
        }
        return latest == AttemptStatus.SKIPPED ? Outcome.SKIPPED : Outcome.NO_RESULT;
    }

    RunFailureKind failureKind() {
        return RunFailureKind.of(failureKind, errorType);
    }

    RunContents.Member member() {
        return new RunContents.Member(identity, variant);
    }

    String headline() {
        return headline(name, message);
    }

    static String headline(String name, @Nullable String message) {
        return MessageBudget.row(message == null ? name : name + ": " + Ansi.strip(message));
    }

    @Nullable
    String module() {
        GroupNode top = group;
        while (top != null && top.parent != null) {
            top = top.parent;
        }
        return top == null ? null : top.name;
    }

    @Override
    TestCase entity() {
        return new TestCase(
                id,
                group == null ? null : group.id,
                identity,
                name,
                description,
                tags,
                outcome,
                attempts,
                attempts == 0 ? null : startedAt,
                attempts == 0 || unfinished() ? null : endedAt,
                message,
                errorType,
                thrownAt,
                variant,
                parameters);
    }
}
