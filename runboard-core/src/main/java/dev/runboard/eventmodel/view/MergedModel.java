package dev.runboard.eventmodel.view;

import java.util.List;

/**
 * All that a model's sources say together.
 *
 * @param chapters in order
 * @param slices in the order of their columns: a chapter's are side by side, and those with none come last
 */
public record MergedModel(
        String name,
        List<ModelSource> sources,
        List<String> chapters,
        List<MergedSlice> slices,
        List<SliceLink> links,
        List<String> warnings) {}
