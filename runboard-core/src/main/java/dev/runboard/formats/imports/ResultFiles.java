package dev.runboard.formats.imports;

import dev.runboard.event.Envelope;
import dev.runboard.model.Origin;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Result files that make one run. Each one's format is told by its content. A file that is damaged, or one that was
 * named and holds no results, fails the whole import with a {@link dev.runboard.trouble.Refusal} that gives its name, the position and the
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

    /** A file in a folder or a zip that holds no results, or only repeats others. */
    public record PassedOver(String name, String cause) {}

    /** What to call a zip from {@link #pack} and its suite, and what was left out of it. */
    public record Packed(String name, String suite, List<PassedOver> passedOver) {}

    private final Inputs inputs;
    private @Nullable String suite;
    private @Nullable String user;
    private @Nullable Long receivedAt;
    private long room = Long.MAX_VALUE;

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
        files.room = Limits.UPLOAD_FOOTPRINT;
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
        RunDraft run = new RunDraft(log::add, attachments, room);
        List<PassedOver> passedOver = readInto(run);
        log.add(0, opening(run));
        return new Imported(log, passedOver);
    }

    /**
     * Hands the events over one by one, and holds none. The files are read twice: the first event needs the run's start,
     * and nothing is handed over before all has proved readable.
     */
    public List<PassedOver> stream(Consumer<Envelope> events, AttachmentSink attachments) {
        RunDraft trial = new RunDraft(event -> {}, (file, bytes) -> {}, room);
        readInto(trial);
        events.accept(opening(trial));
        return readInto(new RunDraft(events, attachments, room));
    }

    /** Writes the files that hold results, and no others, as a zip for a board to import. It closes the stream. */
    public Packed pack(OutputStream zip) throws IOException {
        RunDraft trial = new RunDraft(event -> {}, (file, bytes) -> {}, room);
        Bundle bundle = new Bundle();
        List<PassedOver> passedOver = readInto(trial, bundle::watch, bundle::leaveOut);
        bundle.write(zip);
        return new Packed(inputs.label(), suiteOf(trial), passedOver);
    }

    private String suiteOf(RunDraft run) {
        return suite != null ? suite : run.facts.suiteOr(inputs.suiteName());
    }

    private Envelope opening(RunDraft run) {
        return run.opening(run.facts.opened(suiteOf(run), new Origin("import", inputs.label(), user, receivedAt)));
    }

    private List<PassedOver> readInto(RunDraft run) {
        return readInto(run, file -> file, file -> {});
    }

    private List<PassedOver> readInto(
            RunDraft run, UnaryOperator<ResultFile> before, Consumer<ResultFile> onPassedOver) {
        List<PassedOver> passedOver = new ArrayList<>();
        FileImporter importer = new FileImporter(run, inputs.files().size() == 1);
        new Repeats(inputs.files(), run).forEach((file, repeats) -> {
            String cause = repeats ? "another file tells of the same tests" : importer.read(before.apply(file));
            if (cause != null) {
                onPassedOver.accept(file);
                passedOver.add(new PassedOver(file.name(), cause));
            }
        });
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
