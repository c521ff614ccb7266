package dev.runboard.junit.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What stood after {@code mvn}. */
final class MavenCommand {
    private static final String MAIN_CLASS = "org.codehaus.plexus.classworlds.launcher.Launcher";
    private static final Set<String> WITH_VALUE = Set.of(
            "-D",
            "--define",
            "-P",
            "--activate-profiles",
            "-T",
            "--threads",
            "-b",
            "--builder",
            "-f",
            "--file",
            "-l",
            "--log-file",
            "-s",
            "--settings",
            "-gs",
            "--global-settings",
            "-t",
            "--toolchains",
            "-gt",
            "--global-toolchains",
            "-pl",
            "--projects",
            "-rf",
            "--resume-from",
            "-ep",
            "--encrypt-password",
            "-emp",
            "--encrypt-master-password",
            "--color");
    private static final Set<String> SELECTING = Set.of(
            "-pl",
            "--projects",
            "-rf",
            "--resume-from",
            "-r",
            "--resume",
            "-N",
            "--non-recursive",
            "-Dtest",
            "-Dit.test",
            "-Dgroups",
            "-DexcludedGroups",
            "-Dsurefire.includes",
            "-Dsurefire.excludes",
            "-Dsurefire.includesFile",
            "-Dsurefire.excludesFile",
            "-Dcucumber.features",
            "-Dcucumber.filter.tags",
            "-Dcucumber.filter.name");
    private static final Pattern PHASE = Pattern.compile(
            "clean|compile|test-compile|test|package|integration-test|verify|install|deploy|site|(surefire|failsafe):[\\w@-]+");

    private final List<String> words = new ArrayList<>();
    private String file = "";

    /**
     * @param arguments those of Maven's JVM, where the system tells them
     * @param exported what Maven's script passes on, in which quotes are lost
     */
    static MavenCommand in(List<String> arguments, String exported) {
        int main = arguments.indexOf(MAIN_CLASS);
        return new MavenCommand(
                main >= 0
                        ? arguments.subList(main + 1, arguments.size())
                        : List.of(exported.strip().split("\\s+", -1)),
                main >= 0);
    }

    private MavenCommand(List<String> arguments, boolean exact) {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String[] parts = rest.next().split("=", 2);
            String word = parts[0];
            String value = parts.length > 1 ? parts[1] : WITH_VALUE.contains(word) && rest.hasNext() ? rest.next() : "";
            if (word.equals("-f") || word.equals("--file")) {
                file = value;
            } else if (word.equals("-D") || word.equals("--define")) {
                word = "-D" + value.split("=", 2)[0];
            }
            // Without its quotes, the second word of a value looks like a goal or an option.
            if (exact || PHASE.matcher(word).matches() || SELECTING.contains(word)) {
                words.add(word);
            }
        }
    }

    /** Whether it asks for only some modules or tests. */
    boolean selects() {
        return words.stream().anyMatch(SELECTING::contains);
    }

    Path projectFolder(Path workingFolder) {
        Path named = workingFolder.resolve(file);
        return Surroundings.real(Files.isRegularFile(named) ? named.resolveSibling("") : named);
    }

    /** The goals and the options' names. */
    String label(String program) {
        return (program + " " + String.join(" ", words)).strip();
    }
}
