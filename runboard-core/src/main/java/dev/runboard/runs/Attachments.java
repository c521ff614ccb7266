package dev.runboard.runs;

import dev.runboard.event.TestEvent.Attached;
import dev.runboard.masking.Masking;
import dev.runboard.store.AttachmentFolder;
import dev.runboard.store.DiskFault;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/** One run's attached files. A file is written once, so sending it again is safe. */
public final class Attachments {
    private static final long MOST_BYTES = 2L << 30;

    /** For a run that the application executes itself, on a disk that is not there for tests. */
    private static final long MOST_OWN_BYTES = 256L << 20;
    /** What a file costs at least, which bounds their number too. */
    private static final long BLOCK = 8 << 10;

    private final String run;
    private final AttachmentFolder folder;
    private final Masking masking;
    private long used = -1;

    Attachments(String run, RunContext context) {
        this(run, context.store().attachments(run), context.masking());
    }

    Attachments(String run, AttachmentFolder folder, Masking masking) {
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

    private synchronized void write(String file, byte[] content, long most, String inWords) {
        if (!Attached.isFileName(file)) {
            throw new Refusal(
                    Kind.INVALID,
                    "\"" + file
                            + "\" cannot name an attachment. Use up to 80 letters, digits, \"-\" and \"_\", and an ending like \".png\".");
        }
        if (folder.has(file)) {
            return;
        }
        try {
            if (used < 0) {
                used = Arrays.stream(folder.sizes())
                        .map(size -> Math.max(size, BLOCK))
                        .sum();
            }
            long cost = Math.max(content.length, BLOCK);
            if (used + cost > most) {
                throw new Refusal(
                        Kind.TOO_LARGE,
                        "Run " + run + " may have " + inWords + " of attachments, and has no room for this one.");
            }
            folder.write(file, content);
            used += cost;
        } catch (IOException e) {
            throw new Refusal(
                    Kind.UNAVAILABLE,
                    "The attachment cannot be stored: " + DiskFault.reason(e) + ". Free some space in runboard.home.");
        }
    }

    Optional<byte[]> find(String file) {
        return folder.has(file) ? Optional.of(get(file)) : Optional.empty();
    }

    public byte[] get(String file) {
        if (!folder.has(file)) {
            throw new Refusal(
                    Kind.UNKNOWN,
                    "Run " + run + " has no attachment \"" + file + "\". Its publisher may not have sent it yet.");
        }
        try {
            return folder.read(file);
        } catch (IOException e) {
            throw new Refusal(Kind.UNAVAILABLE, "The attachment cannot be read: " + DiskFault.reason(e));
        }
    }
}
