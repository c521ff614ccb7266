package dev.runboard.cli.suite;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.CommandFailure;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What a build command is taken to build from. */
final class UsualSources {
    private static final int DEEPEST = 4;
    private static final Pattern SOURCE =
            Pattern.compile("src|pom\\.xml|.*\\.gradle(\\.kts)?|gradle\\.properties|.*\\.versions\\.toml");
    private static final Pattern PASSED_OVER = Pattern.compile("\\..*|build|target|out|bin|node_modules");

    private UsualSources() {}

    /** The given ones, if there are any. */
    static Set<Path> of(Path folder, List<Path> given) {
        Set<Path> sources = new TreeSet<>();
        for (Path source : given) {
            if (!Files.exists(folder.resolve(source))) {
                throw new CommandFailure(folder.resolve(source) + " does not exist. Correct --sources.");
            }
            sources.add(folder.resolve(source).normalize());
        }
        if (given.isEmpty()) {
            find(folder.toFile(), DEEPEST, sources);
        }
        if (sources.isEmpty()) {
            throw new CommandFailure(folder + " has no src folder. Say with --sources what to watch.");
        }
        return sources;
    }

    private static void find(File folder, int depth, Set<Path> sources) {
        for (File child : requireNonNullElse(folder.listFiles(), new File[0])) {
            if (SOURCE.matcher(child.getName()).matches() && !child.getName().startsWith(".")) {
                sources.add(child.toPath());
            } else if (depth > 1 && !PASSED_OVER.matcher(child.getName()).matches()) {
                find(child, depth - 1, sources);
            }
        }
    }
}
