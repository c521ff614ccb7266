package dev.runboard.masking;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Masks the events that a large suite is made of, field by field and in the order of their JSON, which is several times
 * faster than writing that. Each is built with its full constructor, so a new field cannot be forgotten here.
 */
final class PlainEvents {
    private final TextMasker masker;
    private List<String> lastPath = List.of();
    private List<String> lastMaskedPath = List.of();
    private int learntThen;

    PlainEvents(TextMasker masker) {
        this.masker = masker;
    }

    /** Null for an event of any other kind. */
    @Nullable
    RunEvent mask(RunEvent event) {
        if (event instanceof AttemptStarted || event instanceof RunSealed) {
            return event;
        }
        if (event instanceof TestDeclared e && e.parameters() == null) {
            return new TestDeclared(
                    e.test(),
                    masker.mask(e.identity()),
                    maskPath(e.path()),
                    masker.mask(e.name()),
                    maskIfAny(e.description()),
                    maskAll(e.tags()),
                    maskIfAny(e.variant()),
                    null);
        }
        if (event instanceof Logged e) {
            return new Logged(
                    e.test(), e.step(), masker.mask(e.text()), e.stream(), maskIfAny(e.level()), maskIfAny(e.logger()));
        }
        if (event instanceof AttemptFinished e) {
            Failure failure = e.failure();
            if (failure == null || isOnlyText(failure)) {
                return new AttemptFinished(
                        e.test(),
                        e.status(),
                        failure == null ? null : mask(failure),
                        maskIfAny(e.reason()),
                        e.willRetry());
            }
        }
        return null;
    }

    private static boolean isOnlyText(Failure f) {
        return f.check() == null
                && f.expected() == null
                && f.actual() == null
                && f.source() == null
                && f.judgement() == null;
    }

    private Failure mask(Failure f) {
        return new Failure(
                f.kind(),
                masker.mask(f.message()),
                maskIfAny(f.type()),
                null,
                null,
                null,
                maskIfAny(f.hint()),
                null,
                maskIfAny(f.stack()),
                f.parts(),
                null);
    }

    /** The tests of a class follow one another. */
    private List<String> maskPath(List<String> path) {
        if (learntThen != masker.learnt() || !path.equals(lastPath)) {
            learntThen = masker.learnt();
            lastPath = path;
            lastMaskedPath = maskAll(path);
        }
        return lastMaskedPath;
    }

    private List<String> maskAll(List<String> texts) {
        return texts.isEmpty()
                ? texts
                : List.copyOf(texts.stream().map(masker::mask).toList());
    }

    private @Nullable String maskIfAny(@Nullable String text) {
        return text == null ? null : masker.mask(text);
    }
}
