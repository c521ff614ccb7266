package dev.runboard.engine;

import dev.runboard.capture.Place;
import dev.runboard.capture.SourceFiles;
import dev.runboard.capture.Text;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.model.SourcePointer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The way from one test, through all its attempts, to the run's log. */
final class TestReport {
    private static final int CONTEXT_LINES = 3;
    private static final int MAX_LINE = 400;

    // A step's lines reach into the next step, which has not registered its secret yet.
    private static final Pattern LITERAL_SECRET = Pattern.compile("(\\bsecret\\(\\s*\")(?:[^\"\\\\]|\\\\.)*+");

    private final long test;
    private final EventSink sink;
    private final SourceFiles sources;
    private final Set<SourcePointer> shown = ConcurrentHashMap.newKeySet();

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

    void registerSecret(String value) {
        sink.registerSecret(value);
    }

    /** Emits the lines around each place that this test has not shown yet. */
    void showSource(List<Place> places) {
        for (Place place : places) {
            if (!shown.add(place.pointer())) {
                continue;
            }
            List<String> lines = sources.linesOf(place);
            int line = place.pointer().line();
            if (line <= lines.size()) {
                int first = Math.max(1, line - CONTEXT_LINES);
                List<String> excerpt = lines.subList(first - 1, Math.min(lines.size(), line + CONTEXT_LINES)).stream()
                        .map(text ->
                                LITERAL_SECRET.matcher(Text.cut(text, MAX_LINE)).replaceAll("$1…"))
                        .toList();
                emit(new TestEvent.SourceCaptured(test, place.pointer().file(), first, excerpt));
            }
        }
    }
}
