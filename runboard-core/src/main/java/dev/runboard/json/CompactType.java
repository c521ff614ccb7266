package dev.runboard.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.json.CompactTokens.OtherForm;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the values of one Java type from compact JSON. */
@FunctionalInterface
interface CompactType {
    Object read(CompactTokens in) throws OtherForm;

    static CompactType of(Type type) {
        if (type == long.class || type == Long.class) {
            return CompactTokens::number;
        } else if (type == int.class || type == Integer.class) {
            return CompactType::smallNumber;
        } else if (type == boolean.class) {
            return CompactTokens::flag;
        } else if (type == String.class) {
            return CompactTokens::text;
        } else if (type == JsonNode.class) {
            return in -> in.tree(0);
        } else if (type instanceof Class<?> choice && choice.isEnum()) {
            return oneOf((Enum<?>[]) choice.getEnumConstants());
        } else if (type instanceof Class<?> record && record.isRecord()) {
            Fields fields = new Fields(record);
            return in -> fields.read(in, true);
        } else if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return listOf(of(list.getActualTypeArguments()[0]));
        }
        return in -> {
            throw new OtherForm();
        };
    }

    private static Object smallNumber(CompactTokens in) throws OtherForm {
        long number = in.number();
        CompactTokens.require(number == (int) number);
        return (int) number;
    }

    private static CompactType oneOf(Enum<?>[] constants) {
        byte[][] names = new byte[constants.length][];
        for (int i = 0; i < constants.length; i++) {
            names[i] = Names.of(constants[i]).asUnquotedUTF8();
        }
        return in -> constants[in.choice(names)];
    }

    private static CompactType listOf(CompactType item) {
        return in -> {
            List<Object> items = new ArrayList<>();
            for (boolean more = in.opens('[', ']'); more; more = in.goesOn(']')) {
                items.add(item.read(in));
            }
            return items;
        };
    }

    /** A record's fields: in their order, each once at most, and no others. */
    final class Fields {
        private final Layout layout;
        private final byte[][] firstKeys;
        private final byte[][] laterKeys;
        private final CompactType[] types;
        private final boolean[] primitive;

        Fields(Class<?> record) {
            layout = Layout.of(record);
            firstKeys = new byte[layout.size()][];
            laterKeys = new byte[layout.size()][];
            types = new CompactType[layout.size()];
            primitive = new boolean[layout.size()];
            for (int field = 0; field < types.length; field++) {
                String key = "\"" + layout.key(field).getValue() + "\":";
                firstKeys[field] = ("{" + key).getBytes(UTF_8);
                laterKeys[field] = ("," + key).getBytes(UTF_8);
                types[field] = of(layout.type(field));
                primitive[field] = layout.type(field) instanceof Class<?> type && type.isPrimitive();
            }
        }

        /** @param fromTheStart false where the object is open already, and has had a key */
        Record read(CompactTokens in, boolean fromTheStart) throws OtherForm {
            @Nullable Object[] values = new Object[types.length];
            boolean first = fromTheStart;
            for (int field = 0; field < values.length; field++) {
                if (in.skip(first ? firstKeys[field] : laterKeys[field])) {
                    values[field] = types[field].read(in);
                    first = false;
                } else {
                    CompactTokens.require(!primitive[field]);
                }
            }
            CompactTokens.require(!first && in.skip('}'));
            try {
                return layout.create(values);
            } catch (IllegalArgumentException theMapperWillSayWhy) {
                throw new OtherForm();
            }
        }
    }
}
