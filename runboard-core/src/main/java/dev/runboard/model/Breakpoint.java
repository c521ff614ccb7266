package dev.runboard.model;

import org.jspecify.annotations.Nullable;

/**
 * Where a debug run pauses: before each step that is declared at this line, or else that has this name.
 *
 * @param name without its keyword; for a step that has no source
 */
public record Breakpoint(
        @Nullable SourcePointer source, @Nullable String name) {
    private static final int LONGEST = 1000;

    public Breakpoint {
        if ((source == null) == (name == null)) {
            throw new IllegalArgumentException("a breakpoint has either a \"source\" or a \"name\"");
        }
        String text = source == null ? name : source.file();
        if (text == null || text.isBlank() || text.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "a breakpoint's \"file\" or \"name\" has 1 to " + LONGEST + " characters");
        }
        if (source != null && source.line() < 1) {
            throw new IllegalArgumentException("a breakpoint's \"line\" counts from 1, and is " + source.line());
        }
    }
}
