package dev.runboard.cli.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** What one {@code pom.xml} says itself, with nothing inherited. One that is broken says nothing: Maven will tell why. */
final class Pom {
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

    final Path folder;
    private final @Nullable Element project;

    Pom(Path folder) {
        this.folder = folder;
        project = parse(folder.resolve("pom.xml"));
    }

    private static @Nullable Element parse(Path file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(file.toFile()).getDocumentElement();
        } catch (IOException | SAXException | ParserConfigurationException unreadable) {
            return null;
        }
    }

    /** The values at a path of elements below the project, with this POM's properties filled in. */
    List<String> values(String... path) {
        return elements(path)
                .map(element -> PROPERTY.matcher(element.getTextContent().strip())
                        .replaceAll(name ->
                                Matcher.quoteReplacement(property(name.group(1)).orElse(name.group()))))
                .filter(value -> !value.isEmpty() && !value.contains("${"))
                .toList();
    }

    private Optional<String> property(String name) {
        return name.matches("(project\\.)?basedir")
                ? Optional.of(folder.toString())
                : elements("properties", name)
                        .map(element -> element.getTextContent().strip())
                        .findFirst();
    }

    private Stream<Element> elements(String... path) {
        Stream<Element> found = Stream.ofNullable(project);
        for (String name : path) {
            found = found.flatMap(parent -> children(parent, name));
        }
        return found;
    }

    private static Stream<Element> children(Element parent, String name) {
        NodeList nodes = parent.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(node -> node.getNodeType() == Node.ELEMENT_NODE
                        && node.getNodeName().equals(name))
                .map(Element.class::cast);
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
