package dev.runboard.cli.modelfile;

import dev.runboard.eventmodel.document.SliceDocument;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file of another tool holds.
 *
 * @param name the model's, if the file gives one
 */
record Contents(String format, @Nullable String name, List<SliceDraft> drafts) {
    List<SliceDocument> slices() {
        Titles titles = new Titles();
        List<SliceDocument> slices = new ArrayList<>();
        for (SliceDraft draft : drafts) {
            slices.add(draft.named(titles.claim(draft.title())));
        }
        return slices;
    }
}
