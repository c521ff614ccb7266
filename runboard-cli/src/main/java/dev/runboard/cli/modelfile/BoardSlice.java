package dev.runboard.cli.modelfile;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.tree.Item;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one slice of an eventmodelers.ai export. */
final class BoardSlice {
    private static final Map<String, SliceKind> KINDS = Map.of(
            "STATE_CHANGE", SliceKind.COMMAND,
            "STATE_VIEW", SliceKind.VIEW,
            "AUTOMATION", SliceKind.AUTOMATION,
            "TRANSLATION", SliceKind.TRANSLATION);

    private final Item slice;
    private final BoardArrows arrows;
    private final SliceDraft draft;

    private BoardSlice(Item slice, BoardArrows arrows) {
        this.slice = slice;
        this.arrows = arrows;
        String title = slice.get("title").name().replaceFirst("(?i)^slice ?: ?", "");
        draft = new SliceDraft(title.isEmpty() ? "Untitled" : title, slice);
    }

    static SliceDraft read(Item slice, BoardArrows arrows) {
        BoardSlice reader = new BoardSlice(slice, arrows);
        reader.readElements();
        reader.readEvents();
        reader.readInputs();
        reader.readWords();
        return reader.draft;
    }

    private List<Item> all(String... lists) {
        return Stream.of(lists)
                .flatMap(list -> slice.get(list).items().stream())
                .toList();
    }

    private void readElements() {
        all("screens", "processors").forEach(trigger -> draft.add(Role.TRIGGER, arrows.titleOf(trigger)));
        all("commands", "readmodels")
                .forEach(served ->
                        draft.add(Role.TRIGGER, served.get("apiEndpoint").optionalName()));
        all("readmodels").forEach(view -> draft.add(Role.READ_MODEL, arrows.titleOf(view)));
        all("aggregates").forEach(aggregate -> addAggregate(aggregate.isMap() ? aggregate.get("title") : aggregate));
        for (Item command : all("commands")) {
            draft.add(Role.COMMAND, arrows.titleOf(command));
            addAggregate(command.get("aggregate"));
        }
        if (slice.get("commands").isList()) {
            draft.speakOf(Role.COMMAND);
        }
    }

    private void addAggregate(Item aggregate) {
        if (!BoardArrows.is(aggregate, "default")) {
            draft.add(Role.AGGREGATE, aggregate.optionalName());
        }
    }

    private void readEvents() {
        Set<String> feeding = all("processors", "commands").stream()
                .flatMap(element -> arrows.inbound(element, "EVENT").stream())
                .collect(Collectors.toSet());
        for (Item event : all("events")) {
            Item original = arrows.originalOf(event);
            boolean external = BoardArrows.is(original.get("context"), "EXTERNAL");
            boolean emitted = isEmitted(event, external, feeding);
            draft.add(emitted ? Role.EMITS : Role.CONSUMES, arrows.titleOf(event));
            if (external) {
                draft.add(Role.EXTERNAL_SYSTEM, original.get("service").optionalName());
            } else if (emitted) {
                addAggregate(event.get("aggregate"));
            }
        }
        all("commands")
                .forEach(command -> arrows.outbound(command, "EVENT").forEach(event -> draft.add(Role.EMITS, event)));
        if (slice.get("events").isList()) {
            draft.speakOf(Role.EMITS);
        }
    }

    /** A slice lists the events that stand in its column, whether they go out or come in. */
    private boolean isEmitted(Item event, boolean external, Set<String> feeding) {
        if (arrows.inbound(event, "COMMAND").stream().anyMatch(command -> draft.has(Role.COMMAND, command))) {
            return true;
        }
        if (!draft.has(Role.COMMAND)) {
            return !external && all("readmodels", "processors").isEmpty();
        }
        return !external && !feeding.contains(arrows.titleOf(event));
    }

    private void readInputs() {
        for (Item element : all("screens", "processors", "commands", "readmodels")) {
            arrows.inbound(element, "EVENT").stream()
                    .filter(event -> !draft.has(Role.EMITS, event))
                    .forEach(event -> draft.add(Role.CONSUMES, event));
            arrows.inbound(element, "READMODEL").forEach(view -> draft.add(Role.READ_MODEL, view));
        }
    }

    private void readWords() {
        String type = slice.get("sliceType").text().toUpperCase(Locale.ROOT);
        draft.kind = type.isEmpty() ? impliedKind() : KINDS.get(type);
        String description = slice.get("description").text();
        draft.description = description.isEmpty() ? null : description;
        for (Item specification : all("specifications")) {
            draft.addPending(requireNonNullElse(specification.get("title").optionalName(), "Untitled")
                    .replaceFirst("(?i)^spec ?: ?(?=.*\\S)", ""));
        }
    }

    /** Early exports give no type. */
    private @Nullable SliceKind impliedKind() {
        boolean automated = !all("processors").isEmpty();
        if (!draft.has(Role.COMMAND)) {
            return !automated && !all("readmodels").isEmpty() ? SliceKind.VIEW : null;
        }
        if (automated) {
            return SliceKind.AUTOMATION;
        }
        return draft.has(Role.CONSUMES) ? null : SliceKind.COMMAND;
    }
}
