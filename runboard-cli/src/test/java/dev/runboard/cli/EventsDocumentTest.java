package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import dev.runboard.event.RunEvent;
import dev.runboard.json.Json;
import dev.runboard.model.Counts;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Keeps docs/events.md true. */
class EventsDocumentTest extends OnABoard {
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    private static String document() throws IOException {
        return Files.readString(Path.of("../docs/events.md"));
    }

    private static List<String> codeIn(String text) {
        return CODE.matcher(text).results().map(found -> found.group(1)).toList();
    }

    /** For each row of a table, the code in its second cell under the name in its first. */
    private static Map<String, List<String>> rows() throws IOException {
        return document()
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.split("\\|", -1))
                .collect(Collectors.toMap(cells -> codeIn(cells[1]).get(0), cells -> codeIn(cells[2])));
    }

    private static void describe(String name, Class<?> type, Map<String, List<String>> rows) {
        if (type.isEnum()) {
            rows.put(
                    name,
                    Stream.of(type.getEnumConstants())
                            .map(value -> Json.read(Json.write(value), String.class))
                            .toList());
        } else if (type.isRecord()) {
            rows.put(
                    name,
                    Stream.of(type.getRecordComponents())
                            .map(field -> field.getName() + (isOptional(field) ? "?" : "") + ": "
                                    + typeOf(field.getGenericType(), rows))
                            .toList());
        }
    }

    private static boolean isOptional(RecordComponent field) {
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                || field.getType() == List.class
                || field.getType() == boolean.class;
    }

    private static String typeOf(Type type, Map<String, List<String>> rows) {
        if (type instanceof ParameterizedType list) {
            return list.getRawType() == Map.class ? "object" : typeOf(list.getActualTypeArguments()[0], rows) + "[]";
        }
        Class<?> plain = (Class<?>) type;
        describe(plain.getSimpleName(), plain, rows);
        return switch (plain.getSimpleName()) {
            case "long", "Long", "int", "Integer" -> "integer";
            case "String" -> "string";
            case "Boolean" -> "boolean";
            case "JsonNode" -> "any";
            default -> plain.getSimpleName();
        };
    }

    @Test
    void itListsEveryEventAndEveryTypeWithItsFields() throws IOException {
        Map<String, List<String>> records = new HashMap<>();
        for (JsonSubTypes.Type event :
                RunEvent.class.getAnnotation(JsonSubTypes.class).value()) {
            describe(event.name(), event.value(), records);
        }

        assertThat(rows()).containsExactlyInAnyOrderEntriesOf(records);
    }

    @Test
    void itsExampleGivesTheRunThatItDescribesHoweverOftenItIsSent() throws IOException {
        String example = document().split("```(json)?\n", -1)[1];

        board.call("runs/smoke-1/events", example);

        assertThat(board.call("runs/smoke-1/events", example)).contains("\"accepted\":0");
        RunSummary run = board.command("run-status", "smoke-1").json(RunSummary.class);
        assertThat(run.status()).isEqualTo(RunStatus.FAILED);
        assertThat(run.counts()).isEqualTo(new Counts(2, 1, 0, 1, 0, 0, 0));
        assertThat(run.lostEvents()).isZero();
        assertThat(board.command("failing-spec", "--text").out(0))
                .contains("When Alice searches", "Expected\n  3", "Actual\n  0");
    }
}
