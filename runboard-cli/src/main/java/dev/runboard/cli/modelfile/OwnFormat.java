package dev.runboard.cli.modelfile;

import dev.runboard.cli.tree.Item;
import dev.runboard.eventmodel.document.DocumentReader;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.json.Json;
import dev.runboard.trouble.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands Runboard's own document to the board's reader, and finds the line of what that refuses. */
final class OwnFormat {
    private OwnFormat() {}

    static boolean isOf(Item root) {
        if (!root.get("slices").isList()) {
            return root.has("name") && root.has("source");
        }
        List<Item> slices = root.get("slices").items();
        return slices.stream().noneMatch(slice -> slice.has("title") || slice.has("sliceType"))
                && (root.has("name") || root.has("source") || slices.stream().anyMatch(slice -> slice.has("name")));
    }

    static ModelDocument read(Item root, Naming naming) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        root.keys().forEach(key -> fields.put(key, root.get(key).plain()));
        fields.put("name", naming.model(root.get("name").optionalName()));
        fields.put("source", naming.source(root.get("source").optionalName()));
        fields.put("checkout", naming.checkout());
        if (fields.get("partial") instanceof String flag && flag.matches("true|false")) {
            fields.put("partial", Boolean.valueOf(flag));
        }
        try {
            return DocumentReader.read(Json.write(fields));
        } catch (Refusal invalid) {
            String[] pathAndCause = String.valueOf(invalid.getMessage()).split(": ", 2);
            throw root.nearest(pathAndCause[0]).fault(pathAndCause[pathAndCause.length - 1]);
        }
    }
}
