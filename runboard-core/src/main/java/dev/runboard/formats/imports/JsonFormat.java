package dev.runboard.formats.imports;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The result formats that begin with a JSON object. */
enum JsonFormat {
    CTRF("reportFormat=CTRF", "results.tool", "results.tests"),
    CUCUMBER(
            "meta.protocolVersion",
            "source.mediaType",
            "gherkinDocument",
            "pickle",
            "parseError",
            "stepDefinition",
            "testRunStarted"),
    LOG("format=runboard", "event.type=runOpened", "event.type=laneOpened", "event.type=buildEnded");

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> signs;

    JsonFormat(String... signs) {
        this.signs = List.of(signs);
    }

    /** Reads no further than the first field that gives the format away. */
    static Optional<JsonFormat> of(JsonInput json) throws IOException {
        json.next();
        return search(json, "");
    }

    /** For a file that breaks off before its format is certain. */
    static boolean isHintedAt(String head) {
        return Stream.of("\"reportFormat", "\"results\"", "\"protocolVersion", "\"runboard\"", "\"publisher\"")
                .anyMatch(head::contains);
    }

    private static Optional<JsonFormat> search(JsonInput json, String prefix) throws IOException {
        for (String field = json.nextField(); field != null; field = json.nextField()) {
            Optional<JsonFormat> found = withSign(prefix + field);
            if (found.isEmpty() && json.token() == JsonToken.VALUE_STRING) {
                found = withSign(prefix + field + "=" + json.tree().asText());
            } else if (found.isEmpty() && prefix.isEmpty() && json.token() == JsonToken.START_OBJECT) {
                found = search(json, field + ".");
            }
            if (found.isPresent()) {
                return found;
            }
            json.skip();
        }
        return Optional.empty();
    }

    private static Optional<JsonFormat> withSign(String sign) {
        return Stream.of(values()).filter(format -> format.signs.contains(sign)).findFirst();
    }
}
