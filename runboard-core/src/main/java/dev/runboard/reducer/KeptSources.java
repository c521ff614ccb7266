package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.SourceKept;
import dev.runboard.model.SourceFile;
import dev.runboard.model.SourceName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** For each source file of a run, the event that has its text. The text itself stays in the log. Any thread may read it. */
public final class KeptSources {
    private final Map<SourceName, Long> events = new LinkedHashMap<>();
    private final Set<SourceName> finished = new HashSet<>();

    KeptSources() {}

    synchronized void note(SourceFile source, long seq) {
        var name = new SourceName(source.file(), source.module());
        if (!source.draft()) {
            finished.add(name);
        } else if (finished.contains(name)) {
            return;
        }
        events.put(name, seq);
    }

    public synchronized List<SourceName> files() {
        return List.copyOf(events.keySet());
    }

    /** The file of that module, or else that of all tests. {@code log} reads the events with the given sequence numbers. */
    public Optional<SourceFile> find(SourceName name, Function<long[], List<Envelope>> log) {
        return eventOf(name)
                .flatMap(seq -> log.apply(new long[] {seq}).stream().findFirst())
                .map(found -> ((SourceKept) found.event()).source());
    }

    private synchronized Optional<Long> eventOf(SourceName name) {
        return Optional.ofNullable(events.getOrDefault(name, events.get(new SourceName(name.file(), null))));
    }
}
