package dev.runboard.cli.terminal;

import dev.runboard.json.Json;
import java.io.Console;

/** A command's result goes to standard output: as words in a terminal, and otherwise as a line of JSON. */
public final class Output {
    private Output() {}

    public static void result(Object json, String words) {
        if (isTerminal()) {
            System.out.println(words);
        } else {
            System.out.writeBytes(Json.write(json));
            System.out.println();
        }
    }

    /** Says something that is not the result, on standard error. */
    public static void remark(String line) {
        System.err.println(line);
    }

    /** Some releases from Java 22 on have a console for a pipe too, and a method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
