package dev.runboard.cli.maven;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One module, and the build that it is part of, as their POMs stood when it was made. */
public final class MavenProject {
    private final Pom pom;
    private final Pom root;

    private final List<Path> inputs = new ArrayList<>();

    public MavenProject(Path folder) {
        pom = new Pom(folder);
        Pom top = pom;
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            Pom candidate = new Pom(above);
            if (candidate.reactor().stream().anyMatch(module -> module.folder.equals(folder))
                    && haveOneOwner(above, folder)) {
                top = candidate;
            }
        }
        root = top;

        for (Pom module : root.reactor()) {
            inputs.add(module.folder.resolve("pom.xml"));
            inputs.add(module.folder.resolve("src/main"));
            module.values("build", "sourceDirectory").forEach(sources -> inputs.add(module.folder.resolve(sources)));
        }
    }

    /** Anybody may put a POM in a shared folder such as /tmp, and a build runs what its POM says. */
    private static boolean haveOneOwner(Path one, Path other) {
        try {
            return Files.getOwner(one.resolve("pom.xml")).equals(Files.getOwner(other.resolve("pom.xml")));
        } catch (IOException unknown) {
            return false;
        }
    }

    /** The real path of the module that a folder or a {@code pom.xml} stands for; empty for anything else. */
    public static Optional<Path> folderOf(Path given) {
        Path pom = given.endsWith("pom.xml") ? given : given.resolve("pom.xml");
        try {
            return Files.isRegularFile(pom)
                    ? Optional.of(
                            requireNonNull(pom.toAbsolutePath().getParent()).toRealPath())
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    public Path folder() {
        return pom.folder;
    }

    public String name() {
        return pom.values("artifactId").stream().findFirst().orElse(String.valueOf(pom.folder.getFileName()));
    }

    /** The modules to choose from, if this one has no code of its own. */
    public List<Path> modulesInstead() {
        return pom.values("packaging").contains("pom")
                ? pom.reactor().stream()
                        .filter(module -> !module.values("packaging").contains("pom"))
                        .map(module -> module.folder)
                        .toList()
                : List.of();
    }

    /** The files and folders that the main code is built from. Nothing that a build or a program writes is among them. */
    public List<Path> inputs() {
        return inputs;
    }

    Path root() {
        return root.folder;
    }

    Path classes() {
        return pom.folder.resolve(Stream.concat(
                        pom.values("build", "outputDirectory").stream(),
                        pom.values("build", "directory").stream().map(target -> target + "/classes"))
                .findFirst()
                .orElse("target/classes"));
    }

    Optional<String> declaredMainClass() {
        return Stream.of(
                        pom.values("properties", "start-class"),
                        pom.values("properties", "exec.mainClass"),
                        pom.values("build", "plugins", "plugin", "configuration", "mainClass"),
                        pom.values("build", "plugins", "plugin", "configuration", "archive", "manifest", "mainClass"))
                .flatMap(List::stream)
                .findFirst();
    }
}
