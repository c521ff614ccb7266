package dev.runboard.cli.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a file. */
record Xml(Element element) {
    /** Empty if it is missing or broken. */
    static Optional<Xml> read(Path file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return Optional.of(new Xml(builder.parse(file.toFile()).getDocumentElement()));
        } catch (IOException | SAXException | ParserConfigurationException unreadable) {
            return Optional.empty();
        }
    }

    String name() {
        return element.getNodeName();
    }

    String text() {
        return element.getTextContent().strip();
    }

    List<Xml> children() {
        NodeList nodes = element.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(node -> new Xml((Element) node))
                .toList();
    }

    /** The elements at a path of names below this one. */
    Stream<Xml> all(String... path) {
        Stream<Xml> found = Stream.of(this);
        for (String name : path) {
            found = found.flatMap(parent -> parent.children().stream())
                    .filter(child -> child.name().equals(name));
        }
        return found;
    }

    /** The first text at a path that is not empty. */
    Optional<String> value(String... path) {
        return all(path).map(Xml::text).filter(text -> !text.isEmpty()).findFirst();
    }
}
