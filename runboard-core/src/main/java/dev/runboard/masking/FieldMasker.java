package dev.runboard.masking;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.runboard.json.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Masks every text and value tree in a record, however deep, so a field added to an event later cannot be forgotten. */
@SuppressWarnings("ReferenceEquality") // whatever has nothing secret in it is returned as it is
final class FieldMasker {
    private final TextMasker masker;

    FieldMasker(TextMasker masker) {
        this.masker = masker;
    }

    Record mask(Record record) {
        Layout layout = Layout.of(record.getClass());
        @Nullable Object[] changed = null;
        for (int field = 0; field < layout.size(); field++) {
            Object value = layout.isTextless(field) ? null : layout.get(record, field);
            Object masked = value == null ? null : maskAny(value);
            if (masked != value) {
                changed = changed == null ? layout.values(record) : changed;
                changed[field] = masked;
            }
        }
        return changed == null ? record : layout.create(changed);
    }

    private Object maskAny(Object value) {
        if (value instanceof String text) {
            String masked = masker.mask(text);
            return masked.equals(text) ? text : masked;
        } else if (value instanceof Record record) {
            return mask(record);
        } else if (value instanceof JsonNode tree) {
            return masker.mask(tree);
        } else if (value instanceof List<?> items) {
            return maskItems(items);
        }
        return maskByKeys((Map<?, ?>) value);
    }

    private List<?> maskItems(List<?> items) {
        List<Object> changed = null;
        for (int i = 0; i < items.size(); i++) {
            Object masked = maskAny(items.get(i));
            if (masked != items.get(i)) {
                changed = changed == null ? new ArrayList<>(items) : changed;
                changed.set(i, masked);
            }
        }
        return changed == null ? items : changed;
    }

    /** An event's maps hold text, which is masked by its key too. */
    private Map<?, ?> maskByKeys(Map<?, ?> map) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        map.forEach((key, value) -> tree.put((String) key, (String) value));
        JsonNode masked = masker.mask(tree);
        if (masked == tree) {
            return map;
        }
        Map<String, String> changed = new LinkedHashMap<>();
        masked.properties()
                .forEach(field -> changed.put(field.getKey(), field.getValue().textValue()));
        return changed;
    }
}
