package dev.runboard.eventmodel.view;

import dev.runboard.eventmodel.SliceKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A slice with all that any source says of it.
 *
 * @param name unique in its model
 * @param kind absent if no source says
 */
public record MergedSlice(
        String name,
        @Nullable SliceKind kind,
        @Nullable String chapter,
        @Nullable String description,
        List<String> sources,
        List<SliceElement> elements,
        List<Specification> specifications,
        List<Hotspot> hotspots) {}
