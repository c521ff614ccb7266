package dev.runboard.scenario;

import java.nio.file.Path;

/**
 * Keeps files with a step. They are stored beside the run's log, and deleted with the run. Text is masked; an image is
 * kept as it is.
 *
 * <p>None of these methods throws. Text beyond two million characters is cut, and any other file above 10 MB is left
 * out, as is one that cannot be read or stored. A line in the step's log then says why.
 */
public interface Attaching {
    /** The bytes are read before this returns. PNG, JPEG, GIF and WebP images are shown in the console. */
    void attach(String name, String mediaType, byte[] content);

    /** The text is stored as UTF-8. */
    void attach(String name, String mediaType, String text);

    /** The file is read before this returns, so it may be deleted afterwards. */
    void attach(String name, String mediaType, Path file);
}
