package dev.runboard.cli.maven;

import static java.util.Objects.requireNonNull;

import dev.runboard.cli.child.Scratch;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Unpacks the classes of the package {@code extension} for Maven, which must not see the rest of this jar. */
final class Extension {
    private static final String OPTION = "-Dmaven.ext.class.path=";
    private static final String PACKAGE = "dev/runboard/cli/maven/extension/";
    private static final List<String> CLASSES =
            List.of("DescribingSpy", "DescribingSpy$1", "SourceRoots", "StaleOutput", "SurefireFacts", "TestClassPath");
    private static final String COMPONENTS = """
            <component-set><components><component>
              <role>org.apache.maven.eventspy.EventSpy</role>
              <role-hint>runboard</role-hint>
              <implementation>dev.runboard.cli.maven.extension.DescribingSpy</implementation>
            </component></components></component-set>
            """;

    private Extension() {}

    /** The user's arguments, and those that make Maven describe each module in a file of the folder. */
    static List<String> addedTo(List<String> arguments, Path descriptions, Scratch scratch) throws IOException {
        Path home = scratch.resolve("extension");
        Files.createDirectories(home.resolve(PACKAGE));
        for (String name : CLASSES) {
            String file = PACKAGE + name + ".class";
            try (InputStream in = Extension.class.getResourceAsStream("/" + file)) {
                Files.copy(requireNonNull(in, file), home.resolve(file));
            }
        }
        Files.writeString(
                Files.createDirectories(home.resolve("META-INF/plexus")).resolve("components.xml"), COMPONENTS);
        List<String> all = new ArrayList<>();
        StringBuilder classPath = new StringBuilder(home.toString());
        for (String argument : arguments) {
            if (argument.startsWith(OPTION)) {
                classPath.append(File.pathSeparator).append(argument.substring(OPTION.length()));
            } else {
                all.add(argument);
            }
        }
        all.add(OPTION + classPath);
        all.add("-Drunboard.descriptions=" + descriptions);
        return all;
    }
}
