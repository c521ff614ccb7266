package dev.runboard.model;

/**
 * A place in the code.
 *
 * @param file the path below its source root, such as {@code com/acme/TransferScenarios.java}
 */
public record SourcePointer(String file, int line) {
    public SourcePointer {
        Required.field("file", file);
    }
}
