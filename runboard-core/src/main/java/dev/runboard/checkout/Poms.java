package dev.runboard.checkout;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads names and modules from a POM. An XML parser would be whichever one the tests have on their class path, and slower. */
public final class Poms {
    private static final String FILE = "pom.xml";
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<!\\[CDATA\\[.*?(?:]]>|\\z)");
    private static final Pattern TAG = Pattern.compile("<(/?)([\\w.:-]++)[^<>]*?(/?)>([^<]*)");
    private static final Pattern MODULE = Pattern.compile("<(?:module|subproject)>([^<]+)<");

    private static final Pattern PROFILES = Pattern.compile("(?s)<profiles>.*?(?:</profiles>|\\z)");
    private static final String LISTENER = "runboard-junit";

    /** The names that Surefire runs by default. */
    private static final Pattern UNIT_TEST = Pattern.compile("(Test.*|.*Tests?|.*TestCase)\\.(java|kt|groovy|scala)");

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

    /**
     * The names of the modules whose tests every build of this module's project should publish. A profile's are left out.
     * So are those that do not name the listener, if this one names it itself.
     */
    public static List<String> testedModulesBeside(Path own) {
        Path root = rootAbove(own);
        Set<Path> modules = new LinkedHashSet<>();
        addWithModules(root, modules);
        boolean inherited = !textIn(own).contains(LISTENER);
        return modules.stream()
                .filter(module -> (inherited || textIn(module).contains(LISTENER)) && hasUnitTests(module))
                .flatMap(module ->
                        Stream.ofNullable(Project.ofMaven(root, module).module()))
                .toList();
    }

    private static boolean hasUnitTests(Path module) {
        try (Stream<Path> files = Files.walk(module.resolve("src/test"))) {
            return files.anyMatch(file ->
                    UNIT_TEST.matcher(String.valueOf(file.getFileName())).matches());
        } catch (IOException | UncheckedIOException none) {
            return false;
        }
    }

    private static void addWithModules(Path project, Set<Path> found) {
        if (isIn(project) && found.add(project)) {
            listedIn(PROFILES.matcher(textIn(project)).replaceAll(""))
                    .map(listed -> new File(project.toFile(), listed))
                    .filter(File::isDirectory)
                    .forEach(module -> addWithModules(module.toPath().normalize(), found));
        }
    }

    private static Stream<String> listedIn(String pom) {
        return MODULE.matcher(pom)
                .results()
                .map(listed -> listed.group(1).strip().replaceAll("^\\./|/(pom\\.xml)?$", ""));
    }

    private static boolean lists(Path aggregator, Path module) {
        String relative = aggregator.relativize(module).toString().replace('\\', '/');
        return listedIn(textIn(aggregator)).anyMatch(relative::equals);
    }

    private static String textIn(Path folder) {
        return COMMENT.matcher(Project.textOf(folder.resolve(FILE))).replaceAll("");
    }
}
