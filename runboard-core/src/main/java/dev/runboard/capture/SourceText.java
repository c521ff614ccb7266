package dev.runboard.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file as it was read, from the class path or else from the checkout around its classes.
 *
 * @param code with line feeds alone; empty if it is not to be found
 * @param classes the folder or archive that its classes come from
 * @param found where it lies, if not on the class path
 * @param stale it is newer than the classes that are running
 */
record SourceText(
        String code, @Nullable Path classes, @Nullable Path found, boolean stale) {
    private static final int MAX_BYTES = 2_000_000;
    private static final int LEVELS_UP = 4;
    /** Archives, and the start of a process, are timed coarsely. */
    private static final long SLACK_MILLIS = 2_000;

    private static final List<String> ROOTS =
            List.of("src/main/java", "src/test/java", "src/main/kotlin", "src/test/kotlin");
    private static final Pattern ARCHIVE_SCHEMES = Pattern.compile("^(jar:|war:)?(nested:|file:)");

    static SourceText read(Class<?> owner, String file) {
        Path classes = classesOf(owner);
        try (InputStream packed = owner.getResourceAsStream("/" + file)) {
            if (packed != null) {
                return new SourceText(codeIn(packed), classes, null, false);
            }
            Path found = classes == null ? null : inCheckout(classes, file);
            if (classes != null && found != null) {
                try (InputStream text = new FileInputStream(found.toFile())) {
                    boolean stale = found.toFile().lastModified() - SLACK_MILLIS > compiledAt(owner, classes);
                    return new SourceText(codeIn(text), classes, found, stale);
                }
            }
        } catch (IOException | RuntimeException unreadable) {
            // It is shown as a file that was not found.
        }
        return new SourceText("", classes, null, false);
    }

    private static String codeIn(InputStream text) throws IOException {
        return new String(text.readNBytes(MAX_BYTES), UTF_8).replaceAll("\r\n?", "\n");
    }

    private static @Nullable Path classesOf(Class<?> owner) {
        try {
            CodeSource code = owner.getProtectionDomain().getCodeSource();
            if (code == null || code.getLocation() == null) {
                return null;
            }
            String outermost = code.getLocation().toString().split("/?!", 2)[0];
            return Path.of(new URI(ARCHIVE_SCHEMES.matcher(outermost).replaceFirst("file:")));
        } catch (URISyntaxException | RuntimeException noPath) {
            return null;
        }
    }

    /** Climbs from target/classes, target/x.jar or build/classes/java/main to the module's folder. */
    private static @Nullable Path inCheckout(Path classes, String file) {
        Path folder = classes.getParent();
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

    /** A build may have replaced the classes since, which only a loader that reloads folders would have noticed. */
    private static long compiledAt(Class<?> owner, Path classes) {
        boolean folder = Files.isDirectory(classes);
        File compiled = (folder ? classes.resolve(owner.getName().replace('.', '/') + ".class") : classes).toFile();
        long onDisk = compiled.exists() ? compiled.lastModified() : Long.MAX_VALUE;
        if (folder && !ClassLoader.getSystemClassLoader().equals(owner.getClassLoader())) {
            return onDisk;
        }
        return Math.min(
                onDisk,
                ProcessHandle.current()
                        .info()
                        .startInstant()
                        .map(Instant::toEpochMilli)
                        .orElse(Long.MAX_VALUE));
    }
}
