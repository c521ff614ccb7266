package dev.runboard.cli.maven;

import static java.util.Objects.requireNonNull;

import dev.runboard.checkout.Poms;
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
        Path top = Poms.rootAbove(folder);
        root = haveOneOwner(top, folder) ? new Pom(top) : pom;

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

    /** What the tests are built from besides, as far as the POMs tell without Maven. */
    List<Path> testInputs() {
        return Stream.concat(
                        root.reactor().stream().map(module -> module.folder.resolve("src/test")),
                        Stream.of("maven.config", "jvm.config", "extensions.xml")
                                .map(root.folder.resolve(".mvn")::resolve))
                .toList();
    }

    /** Whether a module is this one, or among its modules at any depth. */
    boolean gathers(Path module) {
        return pom.folder.equals(root.folder) || pom.reactor().stream().anyMatch(each -> each.folder.equals(module));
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
