package dev.runboard.cli.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.runboard.cli.terminal.CommandFailure;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the class that starts an application. */
public final class MainClass {
    private static final List<String> LAUNCHERS = List.of(
            "org/springframework/boot/SpringApplication",
            "org/springframework/boot/builder/SpringApplicationBuilder",
            "io/micronaut/runtime/Micronaut");

    private record Candidate(String name, boolean launches) {}

    private MainClass() {}

    /** The one that the POM names, else the only one with a main method, else the only such that starts a framework. */
    public static String of(MavenProject project, List<Path> classPath) throws IOException {
        Optional<String> declared = project.declaredMainClass();
        if (declared.isPresent()) {
            return declared.get();
        }
        List<Candidate> all = candidates(project.classes(), classPath);
        List<Candidate> launching = all.stream().filter(Candidate::launches).toList();
        List<String> best = (launching.isEmpty() ? all : launching)
                .stream().map(Candidate::name).toList();
        if (best.size() != 1) {
            throw new CommandFailure((best.isEmpty()
                            ? "No class in " + project.classes() + " has a main method."
                            : "Several classes have a main method: " + String.join(", ", best) + ".")
                    + " Name the one that starts the application with --main.");
        }
        return best.get(0);
    }

    private static List<Candidate> candidates(Path classes, List<Path> classPath) throws IOException {
        if (!Files.isDirectory(classes)) {
            return List.of();
        }
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        List<Candidate> found = new ArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                String bytes = Files.readString(file, ISO_8859_1);
                String name = classes.relativize(file)
                        .toString()
                        .replaceFirst("\\.class$", "")
                        .replace(File.separatorChar, '.');
                if (bytes.contains("\0\4main") && bytes.contains("([Ljava/lang/String;)V") && hasMain(name, loader)) {
                    found.add(new Candidate(name, LAUNCHERS.stream().anyMatch(bytes::contains)));
                }
            }
        }
        return found;
    }

    /** The class is not initialised, so none of its code runs. */
    private static boolean hasMain(String name, ClassLoader loader) {
        try {
            return Modifier.isStatic(Class.forName(name, false, loader)
                    .getDeclaredMethod("main", String[].class)
                    .getModifiers());
        } catch (UnsupportedClassVersionError forANewerJava) {
            return true;
        } catch (ReflectiveOperationException | LinkageError none) {
            return false;
        }
    }
}
