package dev.runboard.cli.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds the tree from Jackson's tokens. */
final class JsonTree {
    private static final int MOST_VALUES = 2_000_000;

    private final String file;
    private final JsonParser parser;
    private int values;

    private JsonTree(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    static Node read(String file, String text) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            JsonTree tree = new JsonTree(file, parser);
            try {
                parser.nextToken();
                Node root = tree.value(0);
                if (parser.nextToken() != null) {
                    throw new FileFault(
                            file, tree.line(), "", "more follows the JSON's end. Keep one object in a file.");
                }
                return root;
            } catch (JsonProcessingException broken) {
                String cause = String.valueOf(broken.getOriginalMessage())
                        .replaceFirst("(?s) \\((start marker at|for \\w+ starting at|not recognized as).*", "");
                throw new FileFault(
                        file,
                        parser.currentLocation().getLineNr(),
                        "",
                        "it is not valid JSON (" + cause + "). Mend it there.");
            }
        }
    }

    private Node value(int depth) throws IOException {
        int line = line();
        if (depth > Node.DEEPEST) {
            throw FileFault.tooDeep(file, line);
        }
        if (++values > MOST_VALUES) {
            throw new FileFault(file, line, "", "it holds more than 2,000,000 values. Split it into several files.");
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(depth + 1));
            }
            return Node.list(line, items);
        }
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            return Node.map(line, fields(depth));
        }
        boolean nothing = parser.hasToken(JsonToken.VALUE_NULL);
        return Node.scalar(line, nothing ? "" : parser.getText(), nothing);
    }

    private Map<String, Node> fields(int depth) throws IOException {
        Map<String, Node> fields = new LinkedHashMap<>();
        for (String key; (key = parser.nextFieldName()) != null; ) {
            int line = line();
            parser.nextToken();
            Node first = fields.putIfAbsent(key, value(depth + 1));
            if (first != null) {
                throw FileFault.repeatedKey(file, line, key, first);
            }
        }
        return fields;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
