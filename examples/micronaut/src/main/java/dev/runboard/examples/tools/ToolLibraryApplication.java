package dev.runboard.examples.tools;

import io.micronaut.runtime.Micronaut;

/** Starts the library. Nothing here mentions the console: the dependency on runboard-micronaut mounts it. */
public final class ToolLibraryApplication {
    private ToolLibraryApplication() {}

    public static void main(String[] args) {
        Micronaut.build(args)
                .mainClass(ToolLibraryApplication.class)
                .banner(false)
                .start();
    }
}
