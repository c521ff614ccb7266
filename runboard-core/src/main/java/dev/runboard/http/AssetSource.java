package dev.runboard.http;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The console's files, which an adapter hands to core: {@code index.html} and {@code assets/…}. */
@FunctionalInterface
public interface AssetSource {
    @Nullable
    InputStream open(String name) throws IOException;

    /** The files of the {@code runboard-webcomponents} jar. They lie where no container serves them past the gate. */
    static AssetSource onClassPath(ClassLoader loader) {
        return name -> loader.getResourceAsStream("dev/runboard/console/" + name);
    }
}
