package dev.runboard.formats.imports;

import static dev.runboard.formats.imports.JsonInput.text;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StepKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Cucumber's messages say of features, scenarios and hooks before anything runs. */
final class Gherkin {
    /** A step of a test case; {@code argument} is its table or doc string. */
    record PlannedStep(
            StepKind kind,
            @Nullable String keyword,
            String name,
            @Nullable SourcePointer source,
            @Nullable JsonNode argument) {
        StepDeclared declared(long test, long step) {
            return new StepDeclared(test, step, null, kind, keyword, name, source);
        }
    }

    /** A scenario, or a row of an outline, with its steps by id. */
    record Pickle(
            List<String> path,
            String name,
            @Nullable String description,
            List<String> tags,
            Map<String, PlannedStep> steps) {
        TestDeclared declared(long test) {
            return new TestDeclared(test, String.join("/", path) + "/" + name, path, name, description, tags);
        }
    }

    private record ScenarioNode(
            List<String> path, String name, @Nullable String description) {}

    private record StepNode(String keyword, int line) {}

    private final Map<String, ScenarioNode> scenarios = new HashMap<>();
    private final Map<String, StepNode> steps = new HashMap<>();
    private final Map<String, String> rows = new HashMap<>();
    private final Map<String, Pickle> pickles = new HashMap<>();
    private final Map<String, PlannedStep> hooks = new HashMap<>();

    void addDocument(JsonNode document) {
        JsonNode feature = document.path("feature");
        addChildren(
                feature,
                List.of(requireNonNullElse(
                        text(feature, "name"), document.path("uri").asText())));
    }

    private void addChildren(JsonNode parent, List<String> path) {
        for (JsonNode child : parent.path("children")) {
            JsonNode scenario = child.path(child.has("scenario") ? "scenario" : "background");
            String description = text(scenario, "description");
            scenarios.put(
                    idOf(scenario),
                    new ScenarioNode(
                            path,
                            scenario.path("name").asText(),
                            description == null ? null : description.stripIndent()));
            for (JsonNode step : scenario.path("steps")) {
                steps.put(
                        idOf(step),
                        new StepNode(
                                step.path("keyword").asText().strip(),
                                step.at("/location/line").asInt()));
            }
            for (JsonNode examples : scenario.path("examples")) {
                examples.path("tableBody")
                        .forEach(row -> rows.put(idOf(row), String.join(", ", row.findValuesAsText("value"))));
            }
            if (child.has("rule")) {
                addChildren(child.get("rule"), with(path, text(child.get("rule"), "name")));
            }
        }
    }

    private static List<String> with(List<String> path, @Nullable String name) {
        return name == null || name.isBlank()
                ? path
                : Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    void addPickle(JsonNode pickle) {
        String uri = pickle.path("uri").asText();
        String name = requireNonNullElse(text(pickle, "name"), "(no name)");
        ScenarioNode scenario =
                scenarios.getOrDefault(pickle.at("/astNodeIds/0").asText(), new ScenarioNode(List.of(uri), name, null));
        String row = rows.get(pickle.at("/astNodeIds/1").asText());
        Map<String, PlannedStep> planned = new HashMap<>();
        for (JsonNode step : pickle.path("steps")) {
            StepNode written = steps.get(step.at("/astNodeIds/0").asText());
            planned.put(
                    idOf(step),
                    new PlannedStep(
                            StepKind.STEP,
                            written == null ? null : written.keyword(),
                            step.path("text").asText(),
                            written == null || written.line() < 1 ? null : new SourcePointer(uri, written.line()),
                            argument(step.path("argument"))));
        }
        pickles.put(
                idOf(pickle),
                new Pickle(
                        row == null ? scenario.path() : with(scenario.path(), scenario.name()),
                        row != null && name.equals(scenario.name()) ? name + " (" + row + ")" : name,
                        scenario.description(),
                        pickle.path("tags").findValuesAsText("name").stream()
                                .map(tag -> tag.replaceFirst("^@", ""))
                                .toList(),
                        planned));
    }

    private static @Nullable JsonNode argument(JsonNode argument) {
        if (!argument.has("dataTable")) {
            return argument.path("docString").get("content");
        }
        ArrayNode table = JsonNodeFactory.instance.arrayNode();
        argument.at("/dataTable/rows").forEach(row -> table.addArray().addAll(row.findValues("value")));
        return table;
    }

    void addHook(JsonNode hook) {
        String type = hook.path("type").asText();
        String usual = type.startsWith("BEFORE") ? "Before" : type.startsWith("AFTER") ? "After" : "A";
        String name = requireNonNullElse(text(hook, "name"), usual + (type.endsWith("_RUN") ? "All hook" : " hook"));
        String uri = text(hook.path("sourceReference"), "uri");
        int line = hook.at("/sourceReference/location/line").asInt();
        SourcePointer source = uri == null || line < 1 ? null : new SourcePointer(uri, line);
        hooks.put(
                idOf(hook),
                new PlannedStep(
                        type.equals("AFTER_TEST_CASE") ? StepKind.CLEANUP : StepKind.STEP, null, name, source, null));
    }

    Pickle pickle(String id) {
        return known(pickles, id, "pickle");
    }

    PlannedStep hook(String id) {
        return hooks.getOrDefault(id, new PlannedStep(StepKind.STEP, null, "A hook", null, null));
    }

    static <T> T known(Map<String, T> byId, String id, String what) {
        T found = byId.get(id);
        if (found == null) {
            throw Unreadable.damaged("it refers to the " + what + " \"" + id + "\", which no earlier message has");
        }
        return found;
    }

    static String idOf(JsonNode node) {
        return node.path("id").asText();
    }
}
