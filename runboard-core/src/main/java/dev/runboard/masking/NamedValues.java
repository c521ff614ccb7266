package dev.runboard.masking;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.CheckpointPassed;
import dev.runboard.event.StepEvent.Noted;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.Reported;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hides the values of notes, checkpoints and checks whose label is a secret's name, as if the label were their key. */
final class NamedValues {
    private static final String WHY =
            "The values are hidden because the check is named like a secret. If they are none, end its name in another word.";

    /** The secrets that can be as short as a status or a count, unless the label is about something else. */
    private static final Pattern SHORT_CODE = Pattern.compile("(?i)cvv|pin|otp");

    private static final Pattern CIRCUMSTANCE = Pattern.compile("(?i) (?:with|without|after) ");
    private static final int SMALL = 1_000;

    private final TextMasker masker;

    NamedValues(TextMasker masker) {
        this.masker = masker;
    }

    RunEvent hide(RunEvent event) {
        if (event instanceof Noted e && isSecret(e.label()) && !isPlain(e.label(), e.value())) {
            return new Noted(e.test(), e.step(), e.label(), hide(e.value()));
        }
        if (event instanceof Reported e && isSecret(e.label()) && !isPlain(e.label(), e.value())) {
            return new Reported(e.test(), e.label(), hide(e.value()));
        }
        if (event instanceof CheckpointPassed e && isSecret(e.name()) && !isPlain(e.name(), e.value())) {
            return new CheckpointPassed(e.test(), e.step(), e.name(), hide(e.value()));
        }
        if (event instanceof Checked e && isSecret(e.comparison())) {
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
        if (event instanceof StepFinished e && e.failure() != null && isSecret(e.failure())) {
            return new StepFinished(e.test(), e.step(), e.status(), e.result(), hide(e.failure()), e.reason());
        }
        if (event instanceof AttemptFinished e && e.failure() != null && isSecret(e.failure())) {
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
                WHY,
                f.source(),
                null);
    }

    private @Nullable JsonNode hide(@Nullable JsonNode value) {
        return value == null ? null : masker.hide(value);
    }

    private boolean isSecret(Comparison c) {
        return isSecret(c.name())
                && !c.operator().equals("throws")
                && !(c.table() == null && isPlain(c.name(), c.expected()) && isPlain(c.name(), c.actual()));
    }

    private boolean isSecret(Failure f) {
        String label = f.check();
        if (label == null || !isSecret(label)) {
            return false;
        }
        JsonNode expected = f.expected();
        // Only an exception's type stands in a check's message without quotes.
        boolean expectsException = expected != null
                && expected.isTextual()
                && f.message().startsWith(label + ": expected " + expected.textValue() + ", ");
        return !expectsException && !(f.actual() != null && isPlain(label, expected) && isPlain(label, f.actual()));
    }

    private boolean isSecret(String label) {
        return masker.names.isSecret(label);
    }

    private static boolean isPlain(String label, @Nullable JsonNode value) {
        if (value == null || value.isNull() || value.isBoolean()) {
            return true;
        }
        return value.isIntegralNumber()
                && Math.abs(value.doubleValue()) < SMALL
                && (!SHORT_CODE.matcher(label).find()
                        || CIRCUMSTANCE.matcher(label).find());
    }
}
