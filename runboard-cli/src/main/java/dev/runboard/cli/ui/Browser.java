package dev.runboard.cli.ui;

import dev.runboard.cli.terminal.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Opens the user's browser: the program that {@code BROWSER} names, or else the system's choice. */
final class Browser {
    /** Puts a browser that was not running yet out of reach of the Ctrl-C that stops the board. */
    private static final Path OWN_SESSION = Path.of("/usr/bin/setsid");

    private Browser() {}

    /** Returns at once. A failure costs only a remark, since the address has been printed. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void open(String link) {
        List<String> opener = opener();
        ProcessBuilder builder = new ProcessBuilder()
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        if (Files.isExecutable(OWN_SESSION)) {
            builder.command().add(OWN_SESSION.toString());
        }
        builder.command().addAll(opener);
        builder.command().add(link);
        builder.environment().keySet().removeIf(name -> name.startsWith("RUNBOARD_"));
        String failed = "No browser was opened, as " + opener.get(0)
                + " is missing or failed. Open the address above yourself, or name a browser in BROWSER.";
        try {
            builder.start().onExit().thenAccept(ended -> {
                if (ended.exitValue() != 0) {
                    Output.remark(failed);
                }
            });
        } catch (IOException missing) {
            Output.remark(failed);
        }
    }

    private static List<String> opener() {
        String chosen = System.getenv("BROWSER");
        if (chosen != null && !chosen.isBlank()) {
            return List.of(chosen);
        }
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler");
        }
        return List.of(system.startsWith("Mac") ? "open" : "xdg-open");
    }
}
