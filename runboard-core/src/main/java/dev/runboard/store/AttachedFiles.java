package dev.runboard.store;

import dev.runboard.event.TestEvent.Attached;
import java.io.IOException;
import java.util.Optional;

/** The files that a run's tests left. Each is written once. */
public interface AttachedFiles {
    /** What a file costs at least, which bounds their number too. */
    long BLOCK = 8 << 10;

    static long cost(long size) {
        return Math.max(size, BLOCK);
    }

    static String requireName(String file) {
        if (!Attached.isFileName(file)) {
            throw new IllegalArgumentException("Not an attachment's name: " + file);
        }
        return file;
    }

    Optional<byte[]> read(String file) throws IOException;

    /** False if all of them would then cost more than {@code most}. A file that is there already stays as it is. */
    boolean add(String file, byte[] content, long most) throws IOException;
}
