package dev.runboard.eventmodel.declared;

import dev.runboard.eventmodel.document.ModelDocument;
import java.util.List;

/**
 * All that an application says of its Event Models.
 *
 * @param documents those of its own model come first
 */
public record Description(List<ModelDocument> documents, List<Mistake> mistakes) {
    /** What is wrong in a declaration, and its remedy. The text may quote the host's exceptions, and is not masked. */
    public record Mistake(String model, String text) {}
}
