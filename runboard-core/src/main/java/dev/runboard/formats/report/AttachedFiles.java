package dev.runboard.formats.report;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.model.Outcome;
import dev.runboard.model.RunImages;
import dev.runboard.reducer.Gallery;
import dev.runboard.reducer.RunReducer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The attachments that fit in a report, those of failed tests first. */
final class AttachedFiles {
    private static final int MOST_MEGABYTES = 25;

    private record Owned(long test, Attached attached) {}

    private final RunReducer run;
    private final List<Owned> files = new ArrayList<>();
    private final Map<String, byte[]> chosen = new LinkedHashMap<>();

    AttachedFiles(RunReducer run) {
        this.run = run;
    }

    /** Takes each event after the reducer has. */
    void note(Envelope event) {
        if (event.event() instanceof Attached attached) {
            run.testOf(event).ifPresent(test -> files.add(new Owned(test, attached)));
        }
    }

    /** Reads those that fit, and returns what to tell the reader if some do not. */
    @Nullable
    String choose(ReportedLog log) {
        files.sort(Comparator.comparing(file -> run.outcomeOf(file.test()) != Outcome.FAILED));
        long room = (long) MOST_MEGABYTES << 20;
        int omitted = 0;
        for (Owned owned : files) {
            String file = owned.attached().file();
            if (chosen.containsKey(file)) {
                continue;
            }
            boolean tooLarge = owned.attached().size() > room;
            byte[] content = tooLarge ? null : log.attachments().apply(file).orElse(null);
            if (tooLarge || (content != null && content.length > room)) {
                omitted++;
            } else if (content != null) {
                chosen.put(file, content);
                room -= content.length;
            }
        }
        return omitted == 0
                ? null
                : "This report leaves out " + omitted + " of " + files.size() + " attachments: it holds at most "
                        + MOST_MEGABYTES + " MB of them, those of failed tests first.";
    }

    /** The run's images, without those that did not fit. */
    RunImages images(ReportedLog log) {
        RunImages all = Gallery.of(run.testsWithImages(), test -> log.events().apply(run.historyOf(test)));
        return new RunImages(
                all.images().stream()
                        .filter(image -> chosen.containsKey(image.file()))
                        .toList(),
                all.more());
    }

    /** Not gzipped: most are pictures, and the page needs their addresses without waiting. */
    void write(Blocks blocks) throws IOException {
        for (Map.Entry<String, byte[]> file : chosen.entrySet()) {
            blocks.add("file-" + file.getKey(), CompletableFuture.completedFuture(file.getValue()));
        }
    }
}
