package dev.runboard.junit.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.capture.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** The only thing that the listener ever prints: a line when a run cannot be published. Each is told once. */
public final class Complaints {
    private static final int MOST = 600;

    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean broken = new AtomicBoolean();
    private final Consumer<String> out;

    public Complaints(Consumer<String> out) {
        this.out = out;
    }

    /** Past {@code System.err}, which a build tool files under the running test, and has closed by the JVM's exit. */
    public static Complaints toStandardError() {
        return new Complaints(line -> {
            try {
                new FileOutputStream(FileDescriptor.err).write((line + System.lineSeparator()).getBytes(UTF_8));
            } catch (IOException closed) {
                // There is nowhere else to say it.
            }
        });
    }

    public void tell(String explanation) {
        String line = "Runboard: " + Text.cut(explanation, MOST).replaceAll("\\p{Cntrl}+", " ");
        if (told.add(line)) {
            out.accept(line);
        }
    }

    /** Only the first is told, since the rest follow from it. */
    public void tell(Throwable unexpected) {
        if (broken.getAndSet(true)) {
            return;
        }
        tell("This run is not published, because of " + unexpected + "."
                + (unexpected instanceof LinkageError
                        ? " The tests' class path needs jackson-databind 2.15 and junit-platform-launcher 1.8, or later."
                        : ""));
    }
}
