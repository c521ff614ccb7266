package dev.runboard.eventmodel.view;

import dev.runboard.model.Checkout;
import org.jspecify.annotations.Nullable;

/**
 * One source of a model, and how fresh it is.
 *
 * @param at when it was pushed or last observed; for the application, when that started
 */
public record ModelSource(
        String name, SourceKind kind, long at, @Nullable Checkout checkout, int slices) {}
