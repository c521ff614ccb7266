package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** What reached the standard streams. */
record Printed(String out, String err) {
    static Printed by(Runnable work) {
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream ownOut = new PrintStream(out, true, UTF_8);
        System.setOut(ownOut);
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            work.run();
            assertThat(System.out).as("the stream is put back").isSameAs(ownOut);
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
        return new Printed(out.toString(UTF_8), err.toString(UTF_8));
    }
}
