package dev.runboard.masking;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.CheckpointPassed;
import dev.runboard.event.StepEvent.Noted;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import org.jspecify.annotations.Nullable;

/** Hides the values of notes, checkpoints and checks whose label is a secret's name, as if the label were their key. */
final class NamedValues {
    private final TextMasker masker;

    NamedValues(TextMasker masker) {
        this.masker = masker;
    }

    RunEvent hide(RunEvent event) {
        if (event instanceof Noted e && isSecret(e.label())) {
            return new Noted(e.test(), e.step(), e.label(), hide(e.value()));
        }
        if (event instanceof CheckpointPassed e && isSecret(e.name())) {
            return new CheckpointPassed(e.test(), e.step(), e.name(), hide(e.value()));
        }
        if (event instanceof Checked e && isSecret(e.comparison().name())) {
            Comparison c = e.comparison();
            return new Checked(
                    e.test(),
                    e.step(),
                    e.check(),
                    e.verdict(),
                    new Comparison(
                            c.name(),
                            c.operator(),
                            hide(c.expected()),
                            hide(c.actual()),
                            c.soft(),
                            c.polls(),
                            null,
                            c.source()));
        }
        if (event instanceof StepFinished e
                && e.failure() != null
                && isSecret(e.failure().check())) {
            return new StepFinished(e.test(), e.step(), e.status(), e.result(), hide(e.failure()), e.reason());
        }
        if (event instanceof AttemptFinished e
                && e.failure() != null
                && isSecret(e.failure().check())) {
            return new AttemptFinished(e.test(), e.status(), hide(e.failure()), e.reason(), e.willRetry());
        }
        return event;
    }

    private Failure hide(Failure f) {
        return new Failure(
                f.kind(),
                f.check() + " is not as expected",
                f.type(),
                f.check(),
                hide(f.expected()),
                hide(f.actual()),
                f.hint(),
                f.source(),
                null);
    }

    private @Nullable JsonNode hide(@Nullable JsonNode value) {
        return value == null ? null : masker.hide(value);
    }

    private boolean isSecret(@Nullable String label) {
        return label != null && masker.names.isSecret(label);
    }
}
