package dev.runboard.eventmodel.served;

import dev.runboard.capture.Failures;
import dev.runboard.catalog.HostCall;
import dev.runboard.eventmodel.declared.Description;
import dev.runboard.eventmodel.document.DocumentRules;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.DeclaredSource;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The application's own documents. Whatever goes wrong in getting them becomes a warning on a model. */
final class ApplicationSources {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** With the warnings by the key of their model. */
    record Found(List<DeclaredSource> sources, Map<String, List<String>> warnings) {}

    private final Application application;
    private final Masking masking;
    private final long startedAt;
    private final HostCall call;
    private volatile @Nullable Found found;

    ApplicationSources(Application application, Masking masking, long startedAt) {
        this.application = application;
        this.masking = masking;
        this.startedAt = startedAt;
        call = new HostCall(new Daemons("models", application.loader()), PATIENCE, this::ask);
    }

    private void ask() {
        Found all = new Found(new ArrayList<>(), new HashMap<>());
        try {
            Description said = application.models().get();
            said.documents().forEach(document -> add(document, all));
            said.mistakes().forEach(mistake -> warn(mistake.model(), "application", mistake.text(), all));
        } catch (Throwable thrown) {
            warn(
                    application.name(),
                    "application",
                    "Describing the application's Event Model threw " + Failures.headline(thrown),
                    all);
        }
        found = all;
    }

    private void add(ModelDocument given, Found all) {
        try {
            ModelDocument document = DocumentMasker.mask(DocumentRules.check(located(given)), masking);
            all.sources().add(new DeclaredSource(SourceKind.APPLICATION, startedAt, document));
        } catch (Refusal e) {
            String source = orElse(given.source(), "application");
            String text = "The application's source \"" + source + "\" is left out. " + e.getMessage();
            warn(orElse(given.name(), application.name()), source, text, all);
        }
    }

    private ModelDocument located(ModelDocument given) {
        Checkout checkout = given.checkout() == null ? application.checkout() : given.checkout();
        return new ModelDocument(
                given.name(), given.source(), checkout, given.chapters(), given.slices(), given.partial());
    }

    private static String orElse(@Nullable String name, String otherwise) {
        return name == null || name.isBlank() ? otherwise : name;
    }

    /** An empty source stands in, so that there is a model to show the warning on. */
    private void warn(String model, String source, String text, Found all) {
        EventMasker masker = masking.newMasker();
        ModelDocument empty = new ModelDocument(
                masker.mask(model), masker.mask(source), application.checkout(), null, List.of(), true);
        if (all.sources().stream()
                .noneMatch(other -> Names.key(other.document().name()).equals(Names.key(empty.name()))
                        && other.document().source().equals(empty.source()))) {
            all.sources().add(new DeclaredSource(SourceKind.APPLICATION, startedAt, empty));
        }
        String warning = masker.mask(text);
        all.warnings()
                .computeIfAbsent(Names.key(empty.name()), none -> new ArrayList<>())
                .add(warning);
        Notices.LOG.log(System.Logger.Level.WARNING, warning);
    }

    /** Waits, but only in the first seconds of the board. */
    boolean await() {
        return call.await();
    }

    /** Null until the application has answered. */
    @Nullable
    Found found() {
        return found;
    }

    void interrupt() {
        call.interrupt();
    }
}
