package dev.runboard.engine;

import dev.runboard.capture.Place;
import dev.runboard.capture.RunSources;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.model.SourcePointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The way from one test, through all its attempts, to the run's log. */
final class TestReport {
    private final long test;
    private final EventSink sink;
    private final @Nullable RunSources sources;
    private final Set<SourcePointer> known = ConcurrentHashMap.newKeySet();
    private final Queue<Place> unshown = new ConcurrentLinkedQueue<>();

    TestReport(long test, EventSink sink, @Nullable RunSources sources) {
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

    /** The run keeps the whole files of these places. */
    void pointsTo(List<Place> places) {
        for (Place place : places) {
            if (sources != null) {
                sources.pointTo(place);
                show(place);
            }
        }
    }

    /** The run keeps only the lines around this place, which may lie in the application. */
    void failsAt(@Nullable Place place) {
        if (sources != null && place != null) {
            sources.passThrough(place);
            show(place);
        }
    }

    private void show(Place place) {
        if (known.add(place.pointer())) {
            unshown.add(place);
        }
    }

    /** Emits the lines around each new place. Call it when the attempt ends, and all of its secrets are known. */
    void showSource() {
        List<Place> places = new ArrayList<>();
        for (Place place = unshown.poll(); place != null; place = unshown.poll()) {
            places.add(place);
        }
        if (sources != null) {
            sources.around(places, test).forEach(this::emit);
        }
    }
}
