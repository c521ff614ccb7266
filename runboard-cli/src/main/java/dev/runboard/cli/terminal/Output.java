package dev.runboard.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.json.Json;
import java.io.Console;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A command's result goes to standard output: as words in a terminal, and otherwise as a line of JSON in UTF-8. Nothing
 * that passes through here can move or colour the terminal.
 */
public final class Output {
    private static final int USUAL_WIDTH = 120;
    private static volatile @Nullable Boolean wordsForced;

    private Output() {}

    /** With neither, it depends on whether there is a terminal. */
    public static void force(boolean json, boolean words) {
        wordsForced = (json || words) ? Boolean.valueOf(words) : null;
    }

    public static void result(Object json, String words) {
        result(() -> Json.write(json), () -> words);
    }

    /** Only the form that is shown is worked out. */
    public static void result(Supplier<byte[]> json, Supplier<String> words) {
        if (wantsWords()) {
            print(System.out, SafeText.lines(words.get()).stripTrailing(), charset());
        } else {
            print(System.out, SafeText.json(new String(json.get(), UTF_8)), UTF_8);
        }
    }

    /** Says something that is not the result, on standard error. */
    public static void remark(String line) {
        print(System.err, SafeText.lines(line), charset());
    }

    private static void print(PrintStream stream, String text, Charset charset) {
        stream.writeBytes((text + System.lineSeparator()).getBytes(charset));
        stream.flush();
    }

    static boolean wantsWords() {
        Boolean forced = wordsForced;
        return forced == null ? isTerminal() : forced;
    }

    @SuppressWarnings("SystemConsoleNull") // isTerminal() asks as well
    private static Charset charset() {
        Console console = System.console();
        return console != null && isTerminal() ? console.charset() : UTF_8;
    }

    static int width() {
        String columns = requireNonNullElse(System.getenv("COLUMNS"), "");
        return columns.matches("[1-9][0-9]{1,3}") ? Integer.parseInt(columns) : USUAL_WIDTH;
    }

    /** Some releases from Java 22 on have a console for a pipe too, and a method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
