package dev.runboard.eventmodel.document;

import dev.runboard.model.Checkout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One source's word on one model.
 *
 * @param chapters in order; those that only slices name follow them
 * @param slices in order
 * @param partial its lists may be incomplete, so what they leave out is no disagreement
 */
public record ModelDocument(
        String name,
        String source,
        @Nullable Checkout checkout,
        @Nullable List<String> chapters,
        List<SliceDocument> slices,
        boolean partial) {}
