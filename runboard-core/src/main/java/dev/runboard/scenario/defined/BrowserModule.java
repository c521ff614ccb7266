package dev.runboard.scenario.defined;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The JavaScript of a scenario that runs in the page. The console serves these files, and no others.
 *
 * @param owner the class that named them, whose class path they are on
 * @param entry the export that declares the steps
 * @param files the module, then the modules that it imports
 */
public record BrowserModule(Class<?> owner, String entry, List<String> files) {
    private static final Pattern FILE = Pattern.compile("(\\w[\\w.-]*/)*\\w[\\w.-]*\\.m?js");

    static boolean isFileName(@Nullable String path) {
        return path != null && FILE.matcher(path).matches();
    }

    public String path() {
        return files.get(0);
    }

    /** Null unless it is one of {@link #files()} and is on the class path. */
    public byte @Nullable [] read(String file) throws IOException {
        try (InputStream in = files.contains(file) ? owner.getResourceAsStream("/" + file) : null) {
            return in == null ? null : in.readAllBytes();
        }
    }

    /** The first of its files that is not on the class path. */
    public Optional<String> missingFile() {
        return files.stream()
                .filter(file -> owner.getResource("/" + file) == null)
                .findFirst();
    }
}
