package dev.runboard.formats.imports;

import dev.runboard.event.Envelope;
import dev.runboard.model.Origin;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Result files that make one run. Each one's format is told by its content. A file that is damaged, or one that was
 * named and holds no results, fails the whole import with a {@link Refusal} that gives its name, the position and the
 * cause.
 */
public final class ResultFiles implements Closeable {
    /** Takes the bytes that an {@code attached} event names. */
    @FunctionalInterface
    public interface AttachmentSink {
        void accept(String file, byte[] bytes) throws IOException;
    }

    /**
     * A whole run.
     *
     * @param log its events, numbered from 1 and not yet masked
     */
    public record Imported(List<Envelope> log, List<PassedOver> passedOver) {}

    /** A file in a folder or a zip that holds no results. */
    public record PassedOver(String name, String cause) {}

    private final Inputs inputs;
    private @Nullable String suite;
    private @Nullable String user;
    private @Nullable Long receivedAt;

    private ResultFiles(Inputs inputs) {
        this.inputs = inputs;
    }

    /** Files, folders with all that is below them, and zips. Any file may be gzipped. */
    public static ResultFiles at(List<Path> paths) {
        return new ResultFiles(Inputs.at(paths));
    }

    /** One file or zip that is known by another name than its path, or by none. */
    public static ResultFiles uploaded(Path file, @Nullable String name, long receivedAt) {
        ResultFiles files = new ResultFiles(Inputs.uploaded(file, name, receivedAt));
        files.receivedAt = receivedAt;
        return files;
    }

    /** With none, the suite is named by the files' content, or else after the files. */
    public ResultFiles suite(@Nullable String name) {
        suite = name == null || name.isBlank() ? null : name.strip();
        return this;
    }

    public ResultFiles importedBy(@Nullable String name) {
        user = name;
        return this;
    }

    /** Reads the files once, into memory. Attachments are handed over even if a later file is refused. */
    public Imported read(AttachmentSink attachments) {
        List<Envelope> log = new ArrayList<>();
        RunDraft run = new RunDraft(log::add, attachments);
        List<PassedOver> passedOver = readInto(run);
        log.add(0, opening(run));
        return new Imported(log, passedOver);
    }

    /**
     * Hands the events over one by one, and holds none. The files are read twice: the first event needs the run's start,
     * and nothing is handed over before all has proved readable.
     */
    public List<PassedOver> stream(Consumer<Envelope> events, AttachmentSink attachments) {
        RunDraft trial = new RunDraft(event -> {}, (file, bytes) -> {});
        readInto(trial);
        events.accept(opening(trial));
        return readInto(new RunDraft(events, attachments));
    }

    private Envelope opening(RunDraft run) {
        String name = suite != null ? suite : run.facts.suiteOr(inputs.suiteName());
        return run.opening(run.facts.opened(name, new Origin("import", inputs.label(), user, receivedAt)));
    }

    private List<PassedOver> readInto(RunDraft run) {
        List<PassedOver> passedOver = new ArrayList<>();
        FileImporter importer = new FileImporter(run, inputs.files().size() == 1);
        for (ResultFile file : inputs.files()) {
            String cause = importer.read(file);
            if (cause != null) {
                passedOver.add(new PassedOver(file.name(), cause));
            }
        }
        if (passedOver.size() == inputs.files().size()) {
            throw Unreadable.noResults(inputs.label(), passedOver);
        }
        run.end(inputs.files().get(0).modifiedAt());
        return passedOver;
    }

    @Override
    public void close() {
        inputs.close();
    }
}
