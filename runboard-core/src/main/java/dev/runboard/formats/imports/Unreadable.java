package dev.runboard.formats.imports;

import dev.runboard.formats.imports.ResultFiles.PassedOver;
import dev.runboard.trouble.Refusal;
import java.util.List;
import java.util.stream.Collectors;

/** Why a file cannot be imported. The reader that knows the position adds it, and {@link FileImporter} the name. */
final class Unreadable extends RuntimeException {
    static final String FORMATS = "Runboard reads JUnit XML, CTRF, Cucumber Messages and its own NDJSON.";

    private static final long serialVersionUID = 1;
    private static final int EXAMPLES = 5;

    private final Refusal.Kind kind;
    private final String remedy;
    private String position = "";

    private Unreadable(Refusal.Kind kind, String cause, String remedy) {
        super(cause.replaceFirst("\\.$", ""), null, false, false);
        this.kind = kind;
        this.remedy = remedy;
    }

    static Unreadable invalid(String cause, String remedy) {
        return new Unreadable(Refusal.Kind.INVALID, cause, remedy);
    }

    static Unreadable damaged(String cause) {
        return invalid(cause, "Correct the file, or have the tool write it again.");
    }

    static Unreadable truncated() {
        return invalid(
                "the file ends too early", "See that the tool had finished, and that all of the file was copied.");
    }

    static Unreadable tooLarge(String cause) {
        return new Unreadable(Refusal.Kind.TOO_LARGE, cause, "Import the results in smaller parts.");
    }

    static Unreadable tooLargeForHeap(String cause) {
        return new Unreadable(
                Refusal.Kind.TOO_LARGE, cause, "Import the results in smaller parts, or give the JVM a larger heap.");
    }

    static Unreadable tooDeep() {
        return damaged("it is nested more than " + Limits.DEPTH + " levels deep");
    }

    static Refusal noResults(String label, List<PassedOver> passedOver) {
        String seen = passedOver.stream()
                .limit(EXAMPLES)
                .map(file -> file.name() + " (" + file.cause() + ")")
                .collect(Collectors.joining(", "));
        String cause = passedOver.isEmpty()
                ? "it holds no files"
                : "it holds no result file, only " + seen + (passedOver.size() > EXAMPLES ? " and more" : "");
        return invalid(cause, FORMATS).of(label);
    }

    Unreadable at(long line, long column) {
        if (position.isEmpty() && line > 0) {
            position = ", line " + line + (column > 0 ? ", column " + column : "");
        }
        return this;
    }

    Refusal of(String file) {
        return new Refusal(kind, file + position + ": " + getMessage() + ". " + remedy + " Nothing was imported.");
    }
}
