package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.SourceKept;
import dev.runboard.model.SourceFile;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** For each source file of a run, the event that has its text. The text itself stays in the log. */
public final class KeptSources {
    private final Map<String, Long> events = new LinkedHashMap<>();
    private final Set<String> finished = new HashSet<>();

    KeptSources() {}

    void note(SourceFile source, long seq) {
        if (!source.draft()) {
            finished.add(source.file());
        } else if (finished.contains(source.file())) {
            return;
        }
        events.put(source.file(), seq);
    }

    public List<String> files() {
        return List.copyOf(events.keySet());
    }

    /** The kept file. {@code log} reads the events with the given sequence numbers. */
    public Optional<SourceFile> find(String file, Function<long[], List<Envelope>> log) {
        return Optional.ofNullable(events.get(file))
                .flatMap(seq -> log.apply(new long[] {seq}).stream().findFirst())
                .map(found -> ((SourceKept) found.event()).source());
    }
}
