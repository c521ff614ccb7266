package dev.runboard.junit.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.event.RunEvent;
import dev.runboard.model.Checkout;
import dev.runboard.store.OwnerOnly;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A test JVM's note to the extension in Maven, which says where the build's verdict belongs. Only the test JVM can know:
 * its settings may come from its class path.
 *
 * @param boardsAlone the same settings with no results folder
 */
public record Handover(String runId, PublisherSettings settings, PublisherSettings boardsAlone, Surroundings here) {
    /** The system property in which the extension names its folder. */
    public static final String FOLDER = "runboard.handover";

    private static final String SUFFIX = ".properties";

    public static boolean isWanted(Surroundings here) {
        return !here.property(FOLDER).isEmpty();
    }

    /** Returns the build's name if the extension has the note, and so will tell the verdict. */
    static @Nullable String leave(Launch launch, PublisherSettings settings, Surroundings here) {
        if (!isWanted(here) || launch.ownsRun()) {
            return null;
        }
        Properties note = new Properties();
        note.setProperty("run", launch.runId());
        note.setProperty("runboard.home", settings.home().toString());
        note.setProperty("runboard.url", requireNonNullElse(settings.url(), ""));
        note.setProperty("runboard.token", requireNonNullElse(settings.token(), ""));
        note.setProperty(
                "runboard.exit-seconds", Long.toString(settings.patience().toSeconds()));
        note.setProperty("runboard.mask.keys", String.join(",", settings.maskedKeys()));
        note.setProperty("runboard.mask.values", String.join(",", settings.maskedValues()));
        if (settings.results() != null) {
            note.setProperty(
                    "runboard.results",
                    here.folder().resolve(settings.results()).toString());
        }
        // Modules that reach the same boards share a note, and the checkout decides which those are.
        note.setProperty("folder", checkoutOf(launch, here));
        Path folder = Path.of(here.property(FOLDER));
        try {
            StringWriter text = new StringWriter();
            note.store(text, null);
            OwnerOnly.write(
                    folder.resolve(RunIds.of("note", note.toString()) + SUFFIX),
                    text.toString().getBytes(UTF_8),
                    StandardCopyOption.ATOMIC_MOVE);
            return buildOf(folder);
        } catch (IOException buildIsOver) {
            return null;
        }
    }

    private static String checkoutOf(Launch launch, Surroundings here) {
        RunEvent.RunOpened run = launch.run();
        Checkout checkout = run == null ? null : run.checkout();
        return requireNonNullElse(
                checkout == null ? null : checkout.path(), here.folder().toString());
    }

    /** The name of the build whose extension made this folder. */
    public static String buildOf(Path folder) {
        return RunIds.of("build", folder.toString());
    }

    public static boolean isNote(Path file) {
        return file.toString().endsWith(SUFFIX);
    }

    public static Handover read(Path file) throws IOException {
        Properties note = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            note.load(text);
        }
        return new Handover(
                note.getProperty("run"),
                // Blank hides Maven's own properties and environment.
                PublisherSettings.read(key -> note.getProperty(key, "")),
                PublisherSettings.read(key -> key.equals("runboard.results") ? "" : note.getProperty(key, "")),
                new Surroundings(Starter.OTHER, false, Map.of("user.dir", note.getProperty("folder")), Map.of()));
    }
}
