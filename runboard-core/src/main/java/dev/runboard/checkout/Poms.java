package dev.runboard.checkout;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads two things from a POM. An XML parser would be whichever one the tests have on their class path, and slower. */
public final class Poms {
    private static final String FILE = "pom.xml";
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<!\\[CDATA\\[.*?(?:]]>|\\z)");
    private static final Pattern TAG = Pattern.compile("<(/?)([\\w.:-]++)[^<>]*?(/?)>([^<]*)");
    private static final Pattern MODULE = Pattern.compile("<(?:module|subproject)>([^<]+)<");

    private Poms() {}

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    /** The project's own, not its parent's or a dependency's. */
    static Optional<String> artifactIdIn(Path folder) {
        int depth = 0;
        for (Matcher tag = TAG.matcher(textIn(folder)); tag.find(); ) {
            if (!tag.group(1).isEmpty()) {
                depth--;
            } else if (tag.group(3).isEmpty() && ++depth == 2 && tag.group(2).equals("artifactId")) {
                return Optional.of(tag.group(4).strip()).filter(id -> !id.isEmpty() && !id.contains("${"));
            }
        }
        return Optional.empty();
    }

    /** The outermost project that has this one among its modules, at any depth; else this one. */
    public static Path rootAbove(Path module) {
        Path root = module;
        for (Path above = module.getParent(); above != null; above = above.getParent()) {
            if (lists(above, root) || lists(above, module)) {
                root = above;
            }
        }
        return root;
    }

    private static boolean lists(Path aggregator, Path module) {
        String relative = aggregator.relativize(module).toString().replace('\\', '/');
        return MODULE.matcher(textIn(aggregator))
                .results()
                .anyMatch(listed -> listed.group(1)
                        .strip()
                        .replaceAll("^\\./|/(pom\\.xml)?$", "")
                        .equals(relative));
    }

    private static String textIn(Path folder) {
        return COMMENT.matcher(Project.textOf(folder.resolve(FILE))).replaceAll("");
    }
}
