package dev.runboard.cli.maven;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one {@code pom.xml} says itself, with nothing inherited. One that is broken says nothing: Maven will tell why. */
final class Pom {
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

    final Path folder;
    private final Optional<Xml> project;

    Pom(Path folder) {
        this.folder = folder;
        project = Xml.read(folder.resolve("pom.xml"));
    }

    /** The values at a path of elements below the project, with this POM's properties filled in. */
    List<String> values(String... path) {
        return elements(path)
                .map(element -> PROPERTY.matcher(element.text())
                        .replaceAll(name ->
                                Matcher.quoteReplacement(property(name.group(1)).orElse(name.group()))))
                .filter(value -> !value.isEmpty() && !value.contains("${"))
                .toList();
    }

    private Optional<String> property(String name) {
        return name.matches("(project\\.)?basedir")
                ? Optional.of(folder.toString())
                : elements("properties", name).map(Xml::text).findFirst();
    }

    private Stream<Xml> elements(String... path) {
        return project.stream().flatMap(root -> root.all(path));
    }

    /** This POM and those of its modules, at any depth and in any profile. */
    Collection<Pom> reactor() {
        Map<Path, Pom> all = new LinkedHashMap<>();
        addTo(all);
        return all.values();
    }

    private void addTo(Map<Path, Pom> all) {
        if (all.putIfAbsent(folder, this) == null) {
            Stream.concat(
                            values("modules", "module").stream(),
                            values("profiles", "profile", "modules", "module").stream())
                    .map(module -> folder.resolve(module.replaceFirst("pom\\.xml$", ""))
                            .normalize())
                    .forEach(module -> new Pom(module).addTo(all));
        }
    }
}
