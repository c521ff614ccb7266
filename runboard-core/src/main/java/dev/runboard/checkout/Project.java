package dev.runboard.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the tests are tests of.
 *
 * @param name of the root project, which names the suite
 * @param module absent in a project of one module
 */
public record Project(String name, @Nullable String module) {
    private static final Pattern GRADLE_NAME =
            Pattern.compile("(?m)^\\s*rootProject\\.name\\s*=\\s*[\"']([^\"'$]+)[\"']");

    public static Project in(Path folder) {
        return Poms.isIn(folder) ? ofMaven(Poms.rootAbove(folder), folder) : ofGradle(folder);
    }

    public static Project ofMaven(Path root, Path module) {
        return new Project(mavenName(root), module.equals(root) ? null : mavenName(module));
    }

    /** Without Gradle's settings, it is named for the folder. */
    public static Project ofGradle(Path module) {
        for (Path root = module; root != null; root = root.getParent()) {
            String settings = textOf(root.resolve("settings.gradle")) + textOf(root.resolve("settings.gradle.kts"));
            if (!settings.isEmpty()) {
                Matcher name = GRADLE_NAME.matcher(settings);
                return new Project(
                        name.find() ? name.group(1) : nameOf(root),
                        module.equals(root)
                                ? null
                                : root.relativize(module).toString().replaceAll("[/\\\\]", ":"));
            }
        }
        return new Project(nameOf(module), null);
    }

    private static String mavenName(Path folder) {
        return Poms.artifactIdIn(folder).orElseGet(() -> nameOf(folder));
    }

    private static String nameOf(Path folder) {
        return requireNonNullElse(folder.getFileName(), folder).toString();
    }

    /** Empty if it cannot be read. */
    static String textOf(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException missing) {
            return "";
        }
    }
}
