package dev.runboard.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that a run's steps point to, as it was when they ran.
 *
 * @param file as in a {@link SourcePointer}
 * @param module the outermost group of the tests whose file it is, since two modules may have one of this name;
 *     absent if it is that of all tests
 * @param lines from the first; none if the text was not to be found, or only excerpts of it are kept
 * @param omitted how many more lines the file has
 * @param draft its string literals are hidden, since the run's secrets are not all known yet
 * @param stale it was changed after the running classes were compiled
 * @param link its address in the repository, where <code>{line}</code> stands for a line's number
 * @param noLink why it has no link, and what gives it one
 */
public record SourceFile(
        String file,
        @Nullable String module,
        List<String> lines,
        int omitted,
        boolean draft,
        boolean stale,
        @Nullable String link,
        @Nullable String noLink) {
    public SourceFile {
        Required.field("file", file);
        lines = Required.list("lines", lines);
    }

    public SourceFile inModule(@Nullable String name) {
        return new SourceFile(file, name, lines, omitted, draft, stale, link, noLink);
    }
}
