package dev.runboard.capture;

import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.SourceKept;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.masking.SecretLiterals;
import dev.runboard.model.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the files that a run's steps point to, each twice however many tests share it: a draft when it is first pointed
 * to, and the whole text at the end, when the run's secrets are known and can be masked.
 */
public final class RunSources {
    private static final int MOST_LINES = 10_000;
    private static final int LONGEST_LINE = 1_000;
    private static final int MOST_PER_FILE = 500_000;
    private static final int MOST_PER_RUN = 10_000_000;

    /** A sink whose run goes on after one scenario, and so has its sources itself. */
    public interface Holder {
        RunSources sources();
    }

    /** @param room the characters that the file may take */
    private record Kept(Place place, int room) {}

    private final SourceFiles files = new SourceFiles();
    private final Repository repository;
    private final Consumer<Supplier<@Nullable RunEvent>> out;
    private final Map<String, Kept> kept = new LinkedHashMap<>();
    private int roomLeft = MOST_PER_RUN;

    /** @param out makes each event, at once or later on another thread, but in order */
    public RunSources(Repository repository, Consumer<Supplier<@Nullable RunEvent>> out) {
        this.repository = repository;
        this.out = out;
    }

    /** For a run that shows only the lines around each place. */
    public static RunSources excerptsOnly() {
        return new RunSources(Repository.UNKNOWN, event -> {});
    }

    public synchronized void pointTo(Place place) {
        if (!kept.containsKey(place.pointer().file())) {
            int size = files.textOf(place).code().length();
            Kept file = new Kept(place, Math.min(roomLeft, MOST_PER_FILE));
            roomLeft -= Math.min(size, file.room());
            kept.put(place.pointer().file(), file);
            out.accept(() -> event(file, size > 0));
        }
    }

    public @Nullable SourceCaptured around(Place place, long test) {
        return files.around(place, test);
    }

    /** Call it once no step of the run can name another secret. */
    public synchronized void finish() {
        for (Kept file : kept.values()) {
            out.accept(() -> files.textOf(file.place()).code().isEmpty() ? null : event(file, false));
        }
    }

    private SourceKept event(Kept file, boolean draft) {
        String name = file.place().pointer().file();
        SourceText text = files.textOf(file.place());
        List<String> all = draft
                ? SecretLiterals.hideAll(name, String.join("\n", files.linesOf(file.place())))
                        .lines()
                        .toList()
                : files.codeOf(file.place()).lines().toList();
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
        Repository.Link link = repository.linkTo(name, text.classes(), text.found());
        return new SourceKept(new SourceFile(
                name, lines, all.size() - lines.size(), draft, text.stale(), link.template(), link.whyNone()));
    }
}
