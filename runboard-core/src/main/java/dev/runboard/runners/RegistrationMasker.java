package dev.runboard.runners;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.Checkout;
import dev.runboard.model.PlannedStep;
import dev.runboard.model.SourcePointer;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Masks the secrets in a registration, as they are masked in a run. */
final class RegistrationMasker {
    private final EventMasker masker;

    /** Places, features and tags repeat, so each is masked once and kept once. */
    private final Map<String, String> words = new HashMap<>();

    private final Map<List<String>, List<String>> lists = new HashMap<>();
    private boolean changed;

    private RegistrationMasker(EventMasker masker) {
        this.masker = masker;
    }

    static Enrolment mask(RunnerRegistration sent, int bytes, Masking masking) {
        RegistrationMasker first = new RegistrationMasker(masking.newMasker());
        Enrolment masked = first.mask(sent, bytes);
        // A secret found late in it may also stand earlier.
        return first.changed ? new RegistrationMasker(first.masker).mask(sent, bytes) : masked;
    }

    private Enrolment mask(RunnerRegistration sent, int bytes) {
        Checkout from = sent.checkout();
        Profile profile = new Profile(
                word(sent.suite()),
                from == null
                        ? null
                        : new Checkout(
                                optional(from.repository()),
                                optional(from.path()),
                                optional(from.branch()),
                                optional(from.commit()),
                                optional(from.edits()),
                                null),
                optional(sent.environment()),
                sent.warm(),
                sent.startedAt(),
                sent.builtAt(),
                Boolean.TRUE.equals(sent.partial()),
                sent.tests().size());
        return new Enrolment(
                profile,
                new Roster(sent.tests().stream().map(this::mask).toList(), sent.tests(), profile.partial()),
                bytes);
    }

    private RunnerTest mask(RunnerTest test) {
        return new RunnerTest(
                text(test.identity()),
                text(test.name()),
                words(test.place()),
                optional(test.module()),
                word(test.feature()),
                words(test.tags()),
                test.steps() == null
                        ? null
                        : test.steps().stream().map(this::mask).toList(),
                test.bindings() == null
                        ? null
                        : test.bindings().stream()
                                .map(binding -> new Binding(optional(binding.model()), word(binding.slice())))
                                .toList(),
                test.expands());
    }

    private PlannedStep mask(PlannedStep step) {
        String name = requireNonNullElse(step.name(), "");
        SourcePointer at = step.source();
        SourcePointer source = at == null ? null : new SourcePointer(word(at.file()), at.line());
        return new PlannedStep(step.depth(), step.kind(), optional(step.keyword()), word(name), source);
    }

    private List<String> words(List<String> texts) {
        return lists.computeIfAbsent(
                texts, any -> List.copyOf(texts.stream().map(this::word).toList()));
    }

    private @Nullable String optional(@Nullable String text) {
        return text == null ? null : word(text);
    }

    private String word(String text) {
        return words.computeIfAbsent(text, this::text);
    }

    private String text(String text) {
        String masked = masker.mask(text);
        changed |= !masked.equals(text);
        return masked;
    }
}
