package dev.runboard.capture;

import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.masking.SecretLiterals;
import dev.runboard.model.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the files that a run's steps point to, each twice however many tests share it: a draft when it is first pointed
 * to, and the whole text at the end, when the run's secrets are known and can be masked. A file that only a stack trace points to is
 * the application's own, so the run gets no more of it than excerpts and its link.
 */
public final class RunSources {
    private static final int MOST_LINES = 10_000;
    private static final int LONGEST_LINE = 1_000;
    private static final int MOST_PER_FILE = 500_000;
    private static final int LONG_FILE = 30_000;
    private static final int MOST_PER_RUN = 10_000_000;

    /** A sink whose run goes on after one scenario, and so has its sources itself. */
    public interface Holder {
        RunSources sources();
    }

    /** @param room the characters that the file may take */
    private record Kept(Place place, int room) {}

    private final SourceFiles files = new SourceFiles();
    private final Repository repository;
    private final Consumer<Supplier<@Nullable SourceFile>> out;
    private final Map<String, Kept> kept = new LinkedHashMap<>();
    private final Set<String> linked = new HashSet<>();
    private final Executor aside;
    private final List<CompletableFuture<Void>> drafts = new ArrayList<>();
    private int roomLeft = MOST_PER_RUN;

    /** @param out makes each file, at once or later on another thread, but in order */
    public RunSources(Repository repository, Consumer<Supplier<@Nullable SourceFile>> out) {
        this(repository, out, Runnable::run);
    }

    /** @param aside where a long file's draft is made, so that no step waits for it */
    public RunSources(Repository repository, Consumer<Supplier<@Nullable SourceFile>> out, Executor aside) {
        this.aside = aside;
        this.repository = repository;
        this.out = out;
    }

    /** For a run that shows only the lines around each place. */
    public static RunSources excerptsOnly() {
        return new RunSources(Repository.UNKNOWN, file -> {});
    }

    public synchronized void pointTo(Place place) {
        if (!kept.containsKey(place.pointer().file())) {
            int size = files.textOf(place).code().length();
            Kept file = new Kept(place, Math.min(roomLeft, MOST_PER_FILE));
            roomLeft -= Math.min(size, file.room());
            kept.put(place.pointer().file(), file);
            Runnable draft = () -> out.accept(() -> whole(file, size > 0));
            if (size > LONG_FILE) {
                drafts.add(CompletableFuture.runAsync(draft, aside));
            } else {
                draft.run();
            }
        }
    }

    /** Names a place that a failure came through. */
    public synchronized void passThrough(Place place) {
        String name = place.pointer().file();
        if (!kept.containsKey(name) && linked.add(name)) {
            // As a draft, it gives way to the text if a step points here later.
            out.accept(() -> describe(
                    place, List.of(), (int) files.textOf(place).code().lines().count(), true));
        }
    }

    /** The lines around each of a test's places whose text is to be found. */
    public List<SourceCaptured> around(List<Place> places, long test) {
        files.compare(places);
        return places.stream()
                .flatMap(place -> Stream.ofNullable(files.around(place, test)))
                .toList();
    }

    /** Call it once no step of the run can name another secret. */
    public synchronized void finish() {
        drafts.forEach(draft -> draft.exceptionally(lost -> null).join());
        List<Place> places = kept.values().stream().map(Kept::place).toList();
        out.accept(() -> {
            files.compare(places);
            return null;
        });
        for (Kept file : kept.values()) {
            out.accept(() -> files.textOf(file.place()).code().isEmpty() ? null : whole(file, false));
        }
    }

    private SourceFile whole(Kept file, boolean draft) {
        String name = file.place().pointer().file();

        List<String> all = draft
                ? SecretLiterals.hideAll(name, String.join("\n", files.linesOf(file.place())))
                        .lines()
                        .toList()
                : files.linesOf(file.place());
        List<String> lines = new ArrayList<>();
        int room = file.room();
        for (String line : all.subList(0, Math.min(all.size(), MOST_LINES))) {
            String cut = Text.cut(line, LONGEST_LINE);
            room -= cut.length() + 1;
            if (room < 0) {
                break;
            }
            lines.add(cut);
        }
        return describe(file.place(), lines, all.size() - lines.size(), draft);
    }

    private SourceFile describe(Place place, List<String> lines, int omitted, boolean draft) {
        String name = place.pointer().file();
        SourceText text = files.textOf(place);
        Repository.Link link = repository.linkTo(name, text.classes(), text.found());
        return new SourceFile(name, null, lines, omitted, draft, text.stale(), link.template(), link.whyNone());
    }
}
