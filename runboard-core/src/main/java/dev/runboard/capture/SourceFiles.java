package dev.runboard.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.event.TestEvent.SourceCaptured;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the text of source files, and remembers it for as long as this object lives. */
public final class SourceFiles {
    private static final int MAX_BYTES = 2_000_000;
    private static final int CONTEXT_LINES = 3;
    private static final int MAX_LINE = 400;
    private static final int LEVELS_UP = 4;
    private static final List<String> ROOTS =
            List.of("src/main/java", "src/test/java", "src/main/kotlin", "src/test/kotlin");
    private static final Pattern ARCHIVE_SCHEMES = Pattern.compile("^(jar:|war:)?(nested:|file:)");

    private final Map<String, List<String>> byFile = new ConcurrentHashMap<>();

    /** All lines of the place's file; none if its text is not to be found. */
    public List<String> linesOf(Place place) {
        return byFile.computeIfAbsent(place.pointer().file(), file -> read(place.owner(), file));
    }

    /** The lines around a place, for a test's log; absent if its text is not to be found. */
    public @Nullable SourceCaptured around(Place place, long test) {
        List<String> lines = linesOf(place);
        int line = place.pointer().line();
        if (line > lines.size()) {
            return null;
        }
        int first = Math.max(1, line - CONTEXT_LINES);
        List<String> excerpt = lines.subList(first - 1, Math.min(lines.size(), line + CONTEXT_LINES)).stream()
                .map(text -> Text.cut(text, MAX_LINE))
                .toList();
        return new SourceCaptured(test, place.pointer().file(), first, excerpt);
    }

    private static List<String> read(Class<?> owner, String file) {
        try (InputStream packed = owner.getResourceAsStream("/" + file)) {
            if (packed != null) {
                return lines(packed);
            }
            Path found = inCheckout(owner, file);
            if (found == null) {
                return List.of();
            }
            try (InputStream text = new FileInputStream(found.toFile())) {
                return lines(text);
            }
        } catch (IOException | URISyntaxException | RuntimeException unreadable) {
            return List.of();
        }
    }

    private static List<String> lines(InputStream text) throws IOException {
        return new String(text.readNBytes(MAX_BYTES), UTF_8).lines().toList();
    }

    /** Climbs from target/classes, target/x.jar or build/classes/java/main to the module's folder. */
    private static @Nullable Path inCheckout(Class<?> owner, String file) throws URISyntaxException {
        CodeSource code = owner.getProtectionDomain().getCodeSource();
        if (code == null || code.getLocation() == null) {
            return null;
        }
        String outermost = code.getLocation().toString().split("/?!", 2)[0];
        Path folder = Path.of(new URI(ARCHIVE_SCHEMES.matcher(outermost).replaceFirst("file:")))
                .getParent();
        for (int level = 0; level < LEVELS_UP && folder != null; level++, folder = folder.getParent()) {
            for (String root : ROOTS) {
                Path candidate = folder.resolve(root).resolve(file);
                if (Files.isRegularFile(candidate)) {
                    return candidate;
                }
            }
        }
        return null;
    }
}
