package dev.runboard.store;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Small documents of one kind, by name. */
public interface Documents {
    /** In order. */
    List<String> names() throws IOException;

    Optional<byte[]> read(String name) throws IOException;

    /** Replaces the document whole or not at all. */
    void write(String name, byte[] content) throws IOException;

    void delete(String name) throws IOException;

    /** Moves a document out of the way, and returns a name for it that no other has. */
    String setAside(String name) throws IOException;

    /** For reading many: it may fetch them all at once, and then miss later changes. */
    Documents snapshot() throws IOException;

    /** Where an operator finds it, as part of a sentence: "the file shop/plans/a.json under runboard.home". */
    String where(String name);
}
