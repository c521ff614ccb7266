package dev.runboard.cli.modelfile;

import dev.runboard.cli.modelfile.EmlangElement.ElementType;
import dev.runboard.cli.tree.Item;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads emlang 1.0, where a slice is a sequence, and an element's place in it tells its role. */
final class Emlang {
    private static final Set<ElementType> ANY = EnumSet.allOf(ElementType.class);

    /** The swimlanes in which each name stands, by type. */
    private final Map<ElementType, Map<String, Set<String>>> lanes = new EnumMap<>(ElementType.class);

    private Emlang() {}

    static Contents read(List<Item> documents) {
        Map<SliceDraft, List<EmlangElement>> steps = new LinkedHashMap<>();
        for (Item document : documents) {
            document.allowOnly(List.of("slices"));
            Item slices = document.get("slices");
            for (String key : slices.keys()) {
                Item slice = slices.get(key);
                if (Item.oneLine(key).isEmpty()) {
                    throw slice.fault("a slice has no name. Give it one.");
                }
                steps.put(new SliceDraft(Item.oneLine(key), slice), stepsOf(slice));
            }
        }
        Emlang file = new Emlang();
        steps.values().forEach(elements -> elements.forEach(file::noteLane));
        steps.forEach(file::fill);
        return new Contents("emlang", null, List.copyOf(steps.keySet()));
    }

    private static List<EmlangElement> stepsOf(Item slice) {
        if (!slice.isMap()) {
            return EmlangElement.allIn(slice, ANY);
        }
        slice.allowOnly(List.of("steps", "tests"));
        return EmlangElement.allIn(slice.get("steps"), ANY);
    }

    private void noteLane(EmlangElement element) {
        if (!element.lane().isEmpty()) {
            lanesOf(element).add(element.lane());
        }
    }

    private Set<String> lanesOf(EmlangElement element) {
        return lanes.computeIfAbsent(element.type(), first -> new HashMap<>())
                .computeIfAbsent(element.name(), first -> new HashSet<>());
    }

    /** Code names a type without its swimlane, so that is kept only where it tells two apart. */
    private String nameOf(EmlangElement element) {
        return lanesOf(element).size() > 1 && !element.lane().isEmpty()
                ? element.lane() + "/" + element.name()
                : element.name();
    }

    private void fill(SliceDraft slice, List<EmlangElement> steps) {
        boolean hasView = steps.stream().anyMatch(step -> step.type() == ElementType.VIEW);
        boolean hasCommand = steps.stream().anyMatch(step -> step.type() == ElementType.COMMAND);
        boolean commanded = false;
        boolean reacts = false;
        for (EmlangElement step : steps) {
            Role role = switch (step.type()) {
                case TRIGGER -> Role.TRIGGER;
                case COMMAND -> Role.COMMAND;
                case VIEW -> Role.READ_MODEL;
                case EXCEPTION -> Role.ERROR;
                case EVENT -> commanded || !(hasCommand || hasView) ? Role.EMITS : Role.CONSUMES;
            };
            // A trigger's swimlane is who acts, or the slash is that of an address.
            slice.add(role, role == Role.TRIGGER ? step.written() : nameOf(step));
            reacts |= !commanded && (role == Role.CONSUMES || role == Role.READ_MODEL);
            commanded |= role == Role.COMMAND;
        }
        // Emlang draws an automation, a translation and a screen that shows data alike.
        slice.kind = hasCommand ? (reacts ? null : SliceKind.COMMAND) : (hasView ? SliceKind.VIEW : null);
        slice.description = describeLanes(steps);
        if (slice.origin.isMap()) {
            addTests(slice, slice.origin.get("tests"));
        }
    }

    private static @Nullable String describeLanes(List<EmlangElement> steps) {
        List<String> lanes = steps.stream()
                .filter(step ->
                        step.type() != ElementType.TRIGGER && !step.lane().isEmpty())
                .map(EmlangElement::lane)
                .distinct()
                .toList();
        return lanes.isEmpty() ? null : (lanes.size() == 1 ? "Swimlane: " : "Swimlanes: ") + String.join(", ", lanes);
    }

    private void addTests(SliceDraft slice, Item tests) {
        for (String key : tests.keys()) {
            Item test = tests.get(key);
            if (Item.oneLine(key).isEmpty()) {
                throw test.fault("a test has no name. Give it one.");
            }
            test.allowOnly(List.of("given", "when", "then"));
            EmlangElement.allIn(test.get("given"), EnumSet.of(ElementType.EVENT, ElementType.VIEW));
            EmlangElement.allIn(test.get("when"), EnumSet.of(ElementType.COMMAND));
            EmlangElement.allIn(
                            test.get("then"), EnumSet.of(ElementType.EVENT, ElementType.VIEW, ElementType.EXCEPTION))
                    .stream()
                    .filter(outcome -> outcome.type() == ElementType.EXCEPTION)
                    .forEach(refusal -> slice.add(Role.ERROR, nameOf(refusal)));
            slice.addPending(Item.oneLine(key));
        }
    }
}
