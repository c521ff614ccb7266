package dev.runboard.cli.words;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.SliceElement;
import dev.runboard.eventmodel.view.Specification;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a slice and its hotspots into words. Nothing here is cut short. */
public final class SliceWords {
    private SliceWords() {}

    public static String inFull(MergedSlice slice, List<String> from, List<String> to) {
        StringBuilder words = new StringBuilder(SafeText.oneLine(slice.name())).append('\n');
        BiConsumer<String, @Nullable String> fact = (label, value) -> words.append(
                SafeText.oneLine(value).isEmpty() ? "" : "  %-17s%s\n".formatted(label, SafeText.oneLine(value)));
        fact.accept("kind", ModelWords.kind(slice.kind()));
        fact.accept("chapter", slice.chapter());
        fact.accept("description", slice.description());
        fact.accept("sources", String.join(", ", slice.sources()));
        for (SliceElement element : slice.elements()) {
            fact.accept(
                    RunWords.label(element.role()),
                    element.name()
                            + (element.fullName() == null ? "" : " (" + element.fullName() + ")")
                            + (element.sources().size() == slice.sources().size()
                                    ? ""
                                    : ", by " + String.join(", ", element.sources())));
        }
        fact.accept("linked from", String.join(", ", from));
        fact.accept("linked to", String.join(", ", to));
        for (Specification specification : slice.specifications()) {
            fact.accept(
                    specification.pending() ? "pending" : "specification",
                    specification.identity()
                            + (specification.reason() == null ? "" : " (" + specification.reason() + ")"));
        }
        return words + (slice.hotspots().isEmpty() ? "" : "\nHotspots\n" + hotspotsOf(slice));
    }

    public static String hotspots(List<MergedSlice> slices) {
        return slices.isEmpty()
                ? "No hotspots."
                : slices.stream()
                        .map(slice -> SafeText.oneLine(slice.name()) + "\n" + hotspotsOf(slice))
                        .collect(Collectors.joining("\n"));
    }

    private static String hotspotsOf(MergedSlice slice) {
        StringBuilder words = new StringBuilder();
        for (Hotspot hotspot : slice.hotspots()) {
            words.append("  ").append(SafeText.oneLine(hotspot.text())).append('\n');
            for (Hotspot.Claim claim : hotspot.claims()) {
                String names = claim.names().isEmpty() ? "none" : String.join(", ", claim.names());
                words.append("    ")
                        .append(SafeText.oneLine(claim.source() + ": " + names))
                        .append('\n');
            }
        }
        return words.toString();
    }
}
