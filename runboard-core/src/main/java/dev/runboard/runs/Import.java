package dev.runboard.runs;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.Envelope;
import dev.runboard.formats.imports.ResultFiles;
import dev.runboard.formats.imports.ResultFiles.PassedOver;
import dev.runboard.masking.EventMasker;
import dev.runboard.model.RunSummary;
import dev.runboard.store.Draft;
import dev.runboard.store.RunLog;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a stored run of an uploaded result file, masked like any other. */
public final class Import {
    /**
     * A result file, or a zip of them.
     *
     * @param name what the file was called
     */
    public record Upload(
            InputStream body,
            @Nullable String name,
            @Nullable String suite,
            @Nullable String user) {}

    /** The new run, and the files of a zip that held no results. */
    public record Result(RunSummary summary, List<PassedOver> passedOver) {}

    public static final int MOST_MEGABYTES = 256;

    private static final int BATCH_BYTES = 1 << 18;

    /** Uploads arrive side by side but are read one at a time, since the limits are shares of one heap. */
    private static final Object READING = new Object();

    private final String id;
    private final RunContext context;
    private final EventMasker masker;
    private final List<RunLog.Entry> batch = new ArrayList<>();
    private int batchBytes;

    Import(String id, RunContext context) {
        this.id = id;
        this.context = context;
        this.masker = context.masking().newMasker();
    }

    /** When it returns, the store has the whole run; when it throws, nothing of it. */
    List<PassedOver> store(Upload upload) {
        try (Draft draft = context.store().draft(id)) {
            receive(upload, draft.source());
            Attachments attachments = new Attachments(id, draft.attachments(), context.masking());
            List<PassedOver> passedOver;
            try (ResultFiles files = ResultFiles.uploaded(
                    draft.source(), upload.name(), context.clock().millis())) {
                synchronized (READING) {
                    passedOver = files.suite(upload.suite()).importedBy(upload.user()).stream(
                            event -> add(event, draft.log()), attachments::put);
                }
            }
            flush(draft.log());
            draft.commit();
            return passedOver;
        } catch (IOException e) {
            throw cannotStore(e);
        }
    }

    private static void receive(Upload upload, Path file) throws IOException {
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            byte[] buffer = new byte[1 << 16];
            long left = (long) MOST_MEGABYTES << 20;
            for (int read; (read = read(upload.body(), buffer)) >= 0; ) {
                left -= read;
                if (left < 0) {
                    throw new Refusal(
                            Kind.TOO_LARGE,
                            requireNonNullElse(upload.name(), "The upload") + " is larger than " + MOST_MEGABYTES
                                    + " MB. Send it gzipped, or in smaller parts.");
                }
                out.write(buffer, 0, read);
            }
        }
    }

    private static int read(InputStream body, byte[] buffer) {
        try {
            return body.read(buffer);
        } catch (IOException e) {
            throw new Refusal(
                    Kind.INVALID, "The upload could not be read to its end (" + e.getMessage() + "). Send it again.");
        }
    }

    private void add(Envelope event, RunLog log) {
        byte[] json = masker.mask(event.event()).json();
        batch.add(new RunLog.Entry(event, json));
        batchBytes += json.length;
        if (batchBytes >= BATCH_BYTES) {
            flush(log);
        }
    }

    private void flush(RunLog log) {
        try {
            log.append(batch);
        } catch (IOException e) {
            throw cannotStore(e);
        }
        batch.clear();
        batchBytes = 0;
    }

    private static Refusal cannotStore(IOException cause) {
        return new Refusal(Kind.UNAVAILABLE, "The run cannot be stored: " + StoreFault.explain(cause));
    }
}
