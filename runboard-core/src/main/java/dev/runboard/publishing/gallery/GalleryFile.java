package dev.runboard.publishing.gallery;

import java.io.IOException;
import java.io.InputStream;

/** A file of the gallery, for the console to serve. */
public record GalleryFile(Kind kind, Source content) {
    /** Each is served in its own way. */
    public enum Kind {
        PAGE,
        STYLES,
        REPORT
    }

    /** Opens the bytes. */
    @FunctionalInterface
    public interface Source {
        InputStream open() throws IOException;
    }
}
