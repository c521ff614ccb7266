package dev.runboard.capture;

import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.masking.SecretLiterals;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads each source file once, and gives its lines without the literals that the code shows to be secret. */
public final class SourceFiles {
    private static final int CONTEXT_LINES = 3;
    private static final int MAX_LINE = 400;

    private final SecretLiterals secrets = new SecretLiterals();
    private final Map<String, SourceText> texts = new ConcurrentHashMap<>();
    private final Map<String, List<String>> lines = new ConcurrentHashMap<>();

    /** All lines of the place's file; none if its text is not to be found. */
    public List<String> linesOf(Place place) {
        return lines.computeIfAbsent(
                place.pointer().file(), file -> codeOf(place).lines().toList());
    }

    /** The lines around a place, for a test's log; absent if its text is not to be found. */
    public @Nullable SourceCaptured around(Place place, long test) {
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

    SourceText textOf(Place place) {
        return texts.computeIfAbsent(place.pointer().file(), file -> SourceText.read(place.owner(), file));
    }

    /** Worked out anew, since the files that were read meanwhile may tell of more secrets. */
    String codeOf(Place place) {
        return secrets.hideSecret(place.pointer().file(), textOf(place).code());
    }
}
