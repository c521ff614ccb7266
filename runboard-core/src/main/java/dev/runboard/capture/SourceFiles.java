package dev.runboard.capture;

import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.masking.SecretLiterals;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads each source file once, and gives its lines without the literals that the code shows to be secret. */
final class SourceFiles {
    private static final int CONTEXT_LINES = 3;
    private static final int MAX_LINE = 400;

    /** @param learnt how much was known of the secrets when the lines were worked out */
    private record Shown(List<String> lines, int learnt) {}

    private final Map<String, SourceText> texts = new ConcurrentHashMap<>();
    private final Map<String, Shown> shown = new HashMap<>();
    private final Set<String> surveyed = new HashSet<>();
    private final Set<String> consulted = new HashSet<>();
    private @Nullable SecretLiterals secrets;

    /** Made on first use, as it loads Jackson, which a test run with no board must not pay for. */
    private synchronized SecretLiterals secrets() {
        if (secrets == null) {
            secrets = new SecretLiterals();
        }
        return secrets;
    }

    /** All lines of the place's file; none if its text is not to be found. */
    synchronized List<String> linesOf(Place place) {
        String file = place.pointer().file();
        Shown last = shown.get(file);
        if (last == null || last.learnt() != secrets().learnt()) {
            last = new Shown(
                    secrets().hideSecret(file, textOf(place).code()).lines().toList(),
                    secrets().learnt());
            shown.put(file, last);
        }
        return last.lines();
    }

    /**
     * Reads these files until none tells of a further secret in another. The files that they name are read once for that,
     * and not kept: a helper that no step of this run called may be all that shows an argument to be a password.
     */
    synchronized void compare(Collection<Place> places) {
        places.forEach(this::learnFromNeighbours);
        int before;
        do {
            before = secrets().learnt();
            places.forEach(this::linesOf);
        } while (secrets().learnt() != before);
    }

    /** The lines around a place, for a test's log; absent if its text is not to be found. */
    @Nullable
    SourceCaptured around(Place place, long test) {
        List<String> all = linesOf(place);
        int line = place.pointer().line();
        if (line > all.size()) {
            return null;
        }
        int first = Math.max(1, line - CONTEXT_LINES);
        List<String> excerpt = all.subList(first - 1, Math.min(all.size(), line + CONTEXT_LINES)).stream()
                .map(text -> Text.cut(text, MAX_LINE))
                .toList();
        return new SourceCaptured(test, place.pointer().file(), first, excerpt);
    }

    private void learnFromNeighbours(Place place) {
        String file = place.pointer().file();
        if (surveyed.add(file)) {
            for (String neighbour : Neighbours.of(file, textOf(place).code())) {
                if (!neighbour.equals(file) && consulted.add(neighbour)) {
                    secrets()
                            .learnFrom(
                                    neighbour,
                                    SourceText.read(place.owner(), neighbour).code());
                }
            }
        }
    }

    SourceText textOf(Place place) {
        return texts.computeIfAbsent(place.pointer().file(), file -> SourceText.read(place.owner(), file));
    }
}
