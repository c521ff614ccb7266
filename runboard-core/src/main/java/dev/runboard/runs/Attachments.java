package dev.runboard.runs;

import dev.runboard.event.TestEvent.Attached;
import dev.runboard.masking.Masking;
import dev.runboard.store.AttachedFiles;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.Optional;

/** One run's attached files. A file is written once, so sending it again is safe. */
public final class Attachments {
    private static final long MOST_BYTES = 2L << 30;

    /** For a run that the application executes itself, on a disk that is not there for tests. */
    private static final long MOST_OWN_BYTES = 256L << 20;

    private final String run;
    private final AttachedFiles folder;
    private final Masking masking;

    Attachments(String run, RunContext context) {
        this(run, context.store().attachments(run), context.masking());
    }

    Attachments(String run, AttachedFiles folder, Masking masking) {
        this.run = run;
        this.folder = folder;
        this.masking = masking;
    }

    /** Takes a publisher's file, and masks it. */
    public void put(String file, byte[] content) {
        write(file, masking.newMasker().maskFile(content), MOST_BYTES, "2 GB");
    }

    /** Takes a file of the application's own run, which has masked it. */
    void keep(String file, byte[] masked) {
        write(file, masked, MOST_OWN_BYTES, "256 MB");
    }

    private void write(String file, byte[] content, long most, String inWords) {
        if (!Attached.isFileName(file)) {
            throw new Refusal(
                    Kind.INVALID,
                    "\"" + file
                            + "\" cannot name an attachment. Use up to 80 letters, digits, \"-\" and \"_\", and an ending like \".png\".");
        }
        try {
            if (!folder.add(file, content, most)) {
                throw new Refusal(
                        Kind.TOO_LARGE,
                        "Run " + run + " may have " + inWords + " of attachments, and has no room for this one.");
            }
        } catch (IOException e) {
            throw Refusal.ofOutage("The attachment cannot be stored: " + StoreFault.explain(e));
        }
    }

    Optional<byte[]> find(String file) {
        try {
            return Attached.isFileName(file) ? folder.read(file) : Optional.empty();
        } catch (IOException e) {
            throw new Refusal(Kind.UNAVAILABLE, "The attachment cannot be read: " + StoreFault.explainReading(e));
        }
    }

    public byte[] get(String file) {
        return find(file)
                .orElseThrow(
                        () -> new Refusal(
                                Kind.UNKNOWN,
                                "Run " + run + " has no attachment \"" + file
                                        + "\". Its publisher may not have sent it yet, or it was imported as NDJSON, which holds no files: export it as a zip."));
    }
}
