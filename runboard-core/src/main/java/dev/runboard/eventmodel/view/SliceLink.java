package dev.runboard.eventmodel.view;

/** An arrow between two slices. Each end is an index into the model's slices, and one into that slice's elements. */
public record SliceLink(int fromSlice, int fromElement, int toSlice, int toElement) {}
