package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.document.DocumentRules;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.DeclaredSource;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.json.Json;
import dev.runboard.model.Required;
import dev.runboard.store.ModelDocuments;
import dev.runboard.trouble.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The documents that were pushed, each model and source apart. It is not thread-safe. */
final class PushedSources {
    private static final int MOST_SOURCES = 500;
    private static final int MOST_PER_MODEL = 50;

    /** They are all held in the host's heap. */
    private static final int MOST_MEGABYTES = 32;

    record Push(long at, ModelDocument document) {}

    private record Held(DeclaredSource source, int bytes) {}

    private final ModelDocuments folder;
    private final Map<List<String>, Held> held = new HashMap<>();
    private long lastAt;

    PushedSources(ModelDocuments folder) {
        this.folder = folder;
        folder.readAll(Push.class, push -> {
            Required.field("document", push.document());
            hold(push, Json.write(DocumentRules.check(push.document())).length);
        });
    }

    private static List<String> keyOf(ModelDocument document) {
        return List.of(Names.key(document.name()), document.source());
    }

    private DeclaredSource hold(Push push, int bytes) {
        DeclaredSource source = new DeclaredSource(SourceKind.PUSHED, push.at(), push.document());
        held.put(keyOf(push.document()), new Held(source, bytes));
        lastAt = Math.max(lastAt, push.at());
        return source;
    }

    List<DeclaredSource> all() {
        return held.values().stream().map(Held::source).toList();
    }

    /** No two pushes have the same time, so that one of them is the last. */
    DeclaredSource put(ModelDocument document, long now) {
        int bytes = Json.write(document).length;
        checkRoom(keyOf(document), bytes);
        Push push = new Push(Math.max(now, lastAt + 1), document);
        folder.write(keyOf(document), push);
        return hold(push, bytes);
    }

    private void checkRoom(List<String> key, int bytes) {
        Map<List<String>, Held> others = new HashMap<>(held);
        others.remove(key);
        if (others.size() >= MOST_SOURCES
                || others.keySet().stream()
                                .filter(other -> other.get(0).equals(key.get(0)))
                                .count()
                        >= MOST_PER_MODEL
                || others.values().stream().mapToLong(Held::bytes).sum() + bytes > (long) MOST_MEGABYTES << 20) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    "A board keeps " + MOST_PER_MODEL + " pushed sources for a model, and " + MOST_SOURCES
                            + " sources or " + MOST_MEGABYTES + " MB in all. Make room with DELETE api/event-model.");
        }
    }

    void delete(ModelDocument document) {
        folder.delete(keyOf(document));
        held.remove(keyOf(document));
    }
}
