package dev.runboard.engine;

import dev.runboard.capture.Place;
import dev.runboard.capture.SourceFiles;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.model.SourcePointer;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The way from one test, through all its attempts, to the run's log. */
final class TestReport {
    private final long test;
    private final EventSink sink;
    private final SourceFiles sources;
    private final Set<SourcePointer> known = ConcurrentHashMap.newKeySet();
    private final Queue<Place> unshown = new ConcurrentLinkedQueue<>();

    TestReport(long test, EventSink sink, SourceFiles sources) {
        this.test = test;
        this.sink = sink;
        this.sources = sources;
    }

    long test() {
        return test;
    }

    void emit(RunEvent event) {
        sink.emit(event);
    }

    void emit(RunEvent event, long at) {
        sink.emit(event, at);
    }

    void attach(Attached file, byte[] content) {
        sink.attach(file, content);
    }

    String mask(String text) {
        return sink.mask(text);
    }

    void registerSecret(String value) {
        sink.registerSecret(value);
    }

    void pointsTo(List<Place> places) {
        places.stream().filter(place -> known.add(place.pointer())).forEach(unshown::add);
    }

    /** Emits the lines around each new place. Call it when the attempt ends, and all of its secrets are known. */
    void showSource() {
        for (Place place = unshown.poll(); place != null; place = unshown.poll()) {
            RunEvent excerpt = sources.around(place, test);
            if (excerpt != null) {
                emit(excerpt);
            }
        }
    }
}
