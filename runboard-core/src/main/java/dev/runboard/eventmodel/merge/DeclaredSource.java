package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.view.SourceKind;

/** A document of the application's, or one that was pushed. */
public record DeclaredSource(SourceKind kind, long at, ModelDocument document) {}
