package dev.runboard.formats.imports;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;

/**
 * A file that may hold results.
 *
 * @param named whether it was asked for by name, and not merely found in a folder or a zip
 * @param attachments finds, by its file name, an attachment that lies beside it
 */
record ResultFile(
        String name, boolean named, long modifiedAt, Bytes bytes, Function<String, Optional<Bytes>> attachments) {
    /** Content that can be read more than once. */
    @FunctionalInterface
    interface Bytes {
        InputStream open() throws IOException;
    }
}
