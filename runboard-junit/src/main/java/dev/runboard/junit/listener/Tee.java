package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.model.OutputKind;
import java.io.PrintStream;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a standard stream, and copies what is printed to the running test. Text goes on as text and a line as a
 * line, since a build tool's own stream tells them apart.
 */
final class Tee extends PrintStream {
    private final PrintStream original;
    private final OutputKind kind;

    private Tee(PrintStream original, OutputKind kind) {
        super(original);
        this.original = original;
        this.kind = kind;
    }

    /** Returns what puts the streams back. One that someone else has replaced by then is left alone. */
    static Runnable install() {
        Runnable out = install(() -> System.out, System::setOut, OutputKind.OUT);
        Runnable err = install(() -> System.err, System::setErr, OutputKind.ERR);
        return () -> {
            out.run();
            err.run();
        };
    }

    private static Runnable install(Supplier<PrintStream> get, Consumer<PrintStream> set, OutputKind kind) {
        PrintStream original = get.get();
        if (original == null || original instanceof Tee) {
            return () -> {};
        }
        Tee tee = new Tee(original, kind);
        set.accept(tee);
        return () -> {
            if (tee.equals(get.get())) {
                set.accept(original);
            }
        };
    }

    private void copy(byte[] bytes, int offset, int length) {
        RunningTest test = RunningTests.current();
        if (test != null) {
            test.print(kind, bytes, offset, length);
        }
    }

    private void copy(@Nullable String text, String end) {
        RunningTest test = RunningTests.current();
        if (test != null) {
            byte[] bytes = (text + end).getBytes(UTF_8);
            test.print(kind, bytes, 0, bytes.length);
        }
    }

    @Override
    public void write(int b) {
        original.write(b);
        copy(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        original.write(bytes, offset, length);
        copy(bytes, offset, length);
    }

    @Override
    public void print(@Nullable String text) {
        original.print(text);
        copy(text, "");
    }

    @Override
    public void println(@Nullable String text) {
        original.println(text);
        copy(text, "\n");
    }

    @Override
    public void println() {
        original.println();
        copy("", "\n");
    }

    @Override
    public void flush() {
        original.flush();
    }

    @Override
    public void close() {
        original.close();
    }

    @Override
    public boolean checkError() {
        return original.checkError();
    }

    @Override
    public void print(boolean value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(boolean value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(char value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(char value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(int value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(int value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(long value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(long value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(float value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(float value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(double value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(double value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(char[] value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(char[] value) {
        println(String.valueOf(value));
    }

    @Override
    public void print(@Nullable Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(@Nullable Object value) {
        println(String.valueOf(value));
    }
}
