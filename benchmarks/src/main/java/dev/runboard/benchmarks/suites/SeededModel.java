package dev.runboard.benchmarks.suites;

import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.logs.EventLog;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.model.AttemptStatus;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * An Event Model, the same every time, as three sources tell it: a design, the code, and a list of specifications. Every
 * third slice is a view of two recent events, and for every tenth the code emits an event that the design lacks.
 */
public final class SeededModel {
    private static final int SLICES_PER_CHAPTER = 12;
    private static final int TESTS_PER_SLICE = 2;
    private static final int REACH = 20;

    private final String name;
    private final List<SliceDocument> design = new ArrayList<>();
    private final List<SliceDocument> code = new ArrayList<>();
    private final List<SliceDocument> specified = new ArrayList<>();
    private int disagreements;

    public SeededModel(String name, int slices) {
        this.name = name;
        Random random = Seed.random();
        List<TypeName> events = new ArrayList<>();
        for (int at = 0; at < slices; at++) {
            boolean view = at % 3 == 2;
            Map<Role, List<TypeName>> roles = view ? view(at, events, random) : command(at, events);
            String slice = (view ? "Show ledger " : "Book entry ") + at;
            SliceKind kind = view ? SliceKind.VIEW : SliceKind.COMMAND;
            design.add(SliceDocument.of(slice, kind, "Chapter " + at / SLICES_PER_CHAPTER, null, roles, null, null));

            Map<Role, List<TypeName>> built = new EnumMap<>(roles);
            built.put(view ? Role.PROJECTION : Role.HANDLER, named("Ledger", at));
            if (!view && at % 10 == 0) {
                built.put(Role.EMITS, List.of(events.get(events.size() - 1), TypeName.named("EntryFlagged" + at)));
                disagreements++;
            }
            code.add(SliceDocument.of(slice, kind, null, null, built, null, null));

            List<String> tests = new ArrayList<>();
            while (tests.size() < TESTS_PER_SLICE) {
                tests.add(name + "/" + slice + " case " + tests.size());
            }
            specified.add(SliceDocument.of(slice, null, null, null, Map.of(), tests, null));
        }
    }

    private static Map<Role, List<TypeName>> command(int at, List<TypeName> events) {
        List<TypeName> booked = named("EntryBooked", at);
        events.addAll(booked);
        return Map.of(Role.TRIGGER, named("Form", at), Role.COMMAND, named("BookEntry", at), Role.EMITS, booked);
    }

    private static Map<Role, List<TypeName>> view(int at, List<TypeName> events, Random random) {
        int last = events.size() - 1;
        TypeName earlier = events.get(last - 1 - random.nextInt(Math.min(REACH, last)));
        return Map.of(Role.CONSUMES, List.of(earlier, events.get(last)), Role.READ_MODEL, named("Balances", at));
    }

    private static List<TypeName> named(String stem, int number) {
        return List.of(TypeName.named(stem + number));
    }

    public int disagreements() {
        return disagreements;
    }

    public List<ModelDocument> sources() {
        return List.of(
                new ModelDocument(name, "design", null, null, design, false),
                new ModelDocument(name, "code", null, null, code, false),
                new ModelDocument(name, "tests", null, null, specified, false));
    }

    /** The log of a finished run in which every specification passed. */
    public EventLog log() {
        EventLog log = new EventLog();
        log.add(0, new RunOpened(name, null, null, false));
        long id = 0;
        for (SliceDocument slice : specified) {
            for (String identity : requireNonNull(slice.specifications())) {
                log.add(0, new TestDeclared(++id, identity, List.of(slice.name()), identity, null, List.of()));
                log.add(0, new AttemptStarted(id));
                log.add(1, new AttemptFinished(id, AttemptStatus.PASSED, null, null, false));
            }
        }
        log.add(0, new RunSealed());
        return log;
    }
}
