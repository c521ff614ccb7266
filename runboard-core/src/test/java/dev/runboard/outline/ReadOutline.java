package dev.runboard.outline;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.fixtures.TestConsole;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.TestCase;
import java.util.HashMap;
import java.util.Map;

/** Reads a run's outline as the page does. */
final class ReadOutline {
    private ReadOutline() {}

    static OutlineChunk chunk(TestConsole console, String run, int number) {
        return console.get("/api/runs/" + run + "/outline?chunk=" + number, OutlineChunk.class);
    }

    static Map<Long, Entity> fromChunks(TestConsole console, String run) {
        return withLaterChunks(console, run, chunk(console, run, 0));
    }

    static Map<Long, Entity> withLaterChunks(TestConsole console, String run, OutlineChunk first) {
        Map<Long, Entity> outline = entities(first);
        for (int number = 1; number <= first.head().starts().size(); number++) {
            entities(chunk(console, run, number)).forEach(outline::putIfAbsent);
        }
        return outline;
    }

    static Map<Long, Entity> follow(TestConsole console, String run, long after, Map<Long, Entity> outline) {
        Changes page;
        do {
            page = console.get("/api/runs/" + run + "/changes?after=" + after, Changes.class);
            page.entities().forEach(entity -> outline.put(entity.id(), entity));
            after = page.cursor();
        } while (page.more());
        return outline;
    }

    static Map<Long, Entity> entities(OutlineChunk chunk) {
        Map<Long, Entity> entities = new HashMap<>();
        chunk.entities().forEach(entity -> entities.put(entity.id(), entity));
        TestColumns tests = chunk.tests();
        long id = 0;
        long start = 0;
        for (int i = 0; i < tests.id().size(); i++) {
            id += tests.id().get(i);
            start += requireNonNullElse(tests.startedAt().get(i), 0L);
            entities.put(
                    id,
                    new TestCase(
                            id,
                            tests.group().get(i),
                            tests.identity().get(i),
                            tests.name().get(i),
                            tests.description().get(i),
                            tests.tags().get(i),
                            tests.outcome().get(i),
                            tests.attempts().get(i),
                            tests.startedAt().get(i) == null ? null : start,
                            tests.millis().get(i) == null
                                    ? null
                                    : start + tests.millis().get(i),
                            tests.message().get(i),
                            tests.errorType().get(i),
                            tests.thrownAt() == null ? null : tests.thrownAt().get(i),
                            tests.variant() == null ? null : tests.variant().get(i),
                            tests.parameters() == null
                                    ? null
                                    : tests.parameters().get(i)));
        }
        return entities;
    }
}
