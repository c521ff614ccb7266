package dev.runboard.capture;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table as real values by column.
 *
 * @param secretType the name of the row's type, if that says that its cells are secret
 */
public record Cells(
        Map<String, @Nullable Object> byColumn, @Nullable String secretType) {

    /** Takes a map, a JSON object, a record or a bean; anything else is one cell. Absent for a proxy not yet loaded. */
    public static @Nullable Cells of(@Nullable Object row) {
        Object item = row == null ? null : plain(Laziness.loaded(row));
        if (item == null && row != null && !(row instanceof JsonNode)) {
            return null;
        }
        var cells = new LinkedHashMap<String, @Nullable Object>();
        String secretType = null;
        if (item != null && !(item instanceof Enum) && !Infrastructure.includes(item)) {
            if (item instanceof Map<?, ?> map) {
                map.forEach((column, cell) -> cells.put(String.valueOf(column), plain(cell)));
            } else {
                Fields.of(item).forEach((column, cell) -> cells.put(column, plain(cell)));
                secretType = Fields.secretType(item, cells.size());
            }
        }
        if (cells.isEmpty()) {
            cells.put("value", item);
        }
        return new Cells(cells, secretType);
    }

    /** JSON as the maps, lists and scalars that it would be compared with. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (!(value instanceof JsonNode json)) {
            return value;
        }
        if (json.isObject()) {
            var fields = new LinkedHashMap<String, @Nullable Object>();
            json.properties().forEach(field -> fields.put(field.getKey(), plain(field.getValue())));
            return fields;
        }
        if (json.isArray()) {
            var items = new ArrayList<@Nullable Object>();
            json.forEach(item -> items.add(plain(item)));
            return items;
        }
        if (json.isBoolean()) {
            return json.booleanValue();
        }
        return json.isNull() ? null : json.isNumber() ? json.numberValue() : json.asText();
    }
}
