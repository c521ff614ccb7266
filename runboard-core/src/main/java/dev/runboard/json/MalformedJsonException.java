package dev.runboard.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** JSON that cannot be read. The message speaks of the text, not of Java classes. */
public final class MalformedJsonException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");

    MalformedJsonException(String message) {
        super(message);
    }

    public MalformedJsonException(IOException cause) {
        this(cause, 0);
    }

    /** @param skipped the bytes that lie before those that the parser was given */
    MalformedJsonException(IOException cause, int skipped) {
        super(describe(cause, skipped), cause);
    }

    /** The path of the value at fault, such as {@code parameters.amount}; empty if it is not known. */
    public String path() {
        if (!(getCause() instanceof JsonMappingException fault)) {
            return "";
        }
        String path = pathOf(fault);
        // A record's own check begins with the name of its field.
        Matcher named = QUOTED.matcher(describe(fault, 0));
        return fault instanceof ValueInstantiationException && named.lookingAt()
                ? (path.isEmpty() ? "" : path + ".") + named.group(1)
                : path;
    }

    private static String describe(IOException fault, int skipped) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            return "the key \"" + pathOf(unknown) + "\" is unknown. Use one of "
                    + unknown.getKnownPropertyIds().stream()
                            .map(String::valueOf)
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        if (fault instanceof ValueInstantiationException refused && refused.getCause() != null) {
            return refused.getCause().getMessage() + where(refused);
        }
        if (fault instanceof InvalidTypeIdException type) {
            return (type.getTypeId() == null
                            ? "\"type\" is missing"
                            : "the type \"" + type.getTypeId() + "\" is unknown")
                    + where(type);
        }
        if (fault instanceof InvalidFormatException format) {
            return "the value \"" + format.getValue() + "\" does not fit" + where(format)
                    + choices(format.getTargetType());
        }
        if (fault instanceof MismatchedInputException mismatch) {
            return mismatch.getPath().isEmpty()
                    ? "it is not exactly one JSON object"
                    : "the value has the wrong type" + where(mismatch);
        }
        if (fault instanceof JsonProcessingException syntax) {
            JsonLocation at = syntax.getLocation();
            String message = String.valueOf(syntax.getOriginalMessage())
                    .replaceFirst("(?s) \\((start marker at|for \\w+ starting at) .*|: enable `.*", "");
            return at == null ? message : message + " (at byte " + (skipped + at.getByteOffset()) + ")";
        }
        return String.valueOf(fault.getMessage());
    }

    private static String choices(Class<?> type) {
        return type.isEnum() ? ". Use one of " + new String(Json.write(type.getEnumConstants()), UTF_8) : "";
    }

    private static String where(JsonMappingException fault) {
        String path = pathOf(fault);
        return path.isEmpty() ? "" : " at \"" + path + "\"";
    }

    private static String pathOf(JsonMappingException fault) {
        return fault.getPath().stream()
                .map(part -> part.getFieldName() == null ? String.valueOf(part.getIndex()) : part.getFieldName())
                .collect(Collectors.joining("."));
    }
}
