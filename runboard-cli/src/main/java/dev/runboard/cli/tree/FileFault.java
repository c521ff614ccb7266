package dev.runboard.cli.tree;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.SafeText;

/** What is wrong in a user's file, and where. */
public final class FileFault extends CommandFailure {
    private static final long serialVersionUID = 1L;

    public FileFault(String file, String cause) {
        super(SafeText.oneLine(file + ": " + cause));
    }

    FileFault(String file, int line, String path, String cause) {
        this(file + ", line " + line + (path.isEmpty() ? "" : ", at " + path), cause);
    }

    /** In quotes, and short enough for a message. */
    public static String quoted(String text) {
        return "\"" + (text.length() > 80 ? text.substring(0, 77) + "..." : text) + "\"";
    }

    static FileFault repeatedKey(String file, int line, String key, Node first) {
        return new FileFault(
                file,
                line,
                "",
                "the key " + quoted(key) + " is also on line " + first.line() + ". Rename or remove one.");
    }

    static FileFault tooDeep(String file, int line) {
        return new FileFault(file, line, "", "it is nested more than " + Node.DEEPEST + " levels deep. Flatten it.");
    }
}
