package dev.runboard.formats.imports;

import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Walks the elements of an XML file. It reads no DTD, and so resolves no entity. */
final class XmlInput {
    private final FileText file;
    private final XMLStreamReader xml;
    private int depth;

    private XmlInput(FileText file, XMLStreamReader xml) {
        this.file = file;
        this.xml = xml;
    }

    /** The JDK's own parser, whichever other one the host has. */
    static XMLInputFactory newParsers() {
        XMLInputFactory parsers = XMLInputFactory.newDefaultFactory();
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        parsers.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        parsers.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        // These count every &lt; of an ordinary file, and with no DTD there is nothing else for them to guard against.
        parsers.setProperty("http://www.oracle.com/xml/jaxp/properties/totalEntitySizeLimit", "0");
        parsers.setProperty("http://www.oracle.com/xml/jaxp/properties/maxGeneralEntitySizeLimit", "0");
        // Otherwise the parser holds a CDATA section whole, however long a test's output is.
        parsers.setProperty("jdk.xml.cdataChunkSize", 1 << 13);
        return parsers;
    }

    static XmlInput atRoot(FileText file, XMLInputFactory parsers) {
        try {
            XmlInput input = new XmlInput(file, parsers.createXMLStreamReader(new MendedXml(file)));
            input.nextChild(null);
            return input;
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    String name() {
        return xml.getLocalName();
    }

    /** Null if it is missing or blank. */
    @Nullable
    String attribute(String name) {
        String value = xml.getAttributeValue(null, name);
        return value == null || value.isBlank() ? null : value;
    }

    /** Moves into the next child, or else out of this element, and adds the text on the way to {@code text}. */
    boolean nextChild(@Nullable LongText text) {
        try {
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    if (++depth > Limits.DEPTH) {
                        throw Unreadable.tooDeep();
                    }
                    return true;
                } else if (event == XMLStreamConstants.END_ELEMENT) {
                    depth--;
                    return false;
                } else if (xml.isCharacters() || event == XMLStreamConstants.CDATA) {
                    int length = xml.getTextLength();
                    file.hold(
                            -(text == null
                                    ? length
                                    : text.append(xml.getTextCharacters(), xml.getTextStart(), length)));
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw explain(e);
        }
    }

    /** Reads to the end of this element, and returns the text in it. */
    String text() {
        LongText text = new LongText();
        leave(text);
        return text.toString();
    }

    void skip() {
        leave(null);
    }

    /** Reads to the end of this element, and adds all of the text in it to {@code text}. */
    void leave(@Nullable LongText text) {
        for (int outside = depth - 1; depth > outside; ) {
            nextChild(text);
        }
    }

    void pieceDone() {
        file.pieceDone();
    }

    Unreadable placed(Unreadable trouble) {
        return trouble.at(xml.getLocation().getLineNumber(), xml.getLocation().getColumnNumber());
    }

    private static Unreadable explain(XMLStreamException trouble) {
        String cause = String.valueOf(trouble.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
        Unreadable explained = cause.contains("must start and end within") || cause.startsWith("Premature end")
                ? Unreadable.truncated()
                : Unreadable.damaged("it is not well-formed XML: " + cause);
        Location at = trouble.getLocation();
        return at == null ? explained : explained.at(at.getLineNumber(), at.getColumnNumber());
    }
}
