package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** A command that was run in this process, with a temporary home and none of the user's settings. */
record Invocation(int exitCode, String out, String err) {
    /** Arguments such as {@code runboard.url=…} stand for the environment. */
    static Invocation of(Path home, Object... arguments) {
        Properties before = (Properties) System.getProperties().clone();
        PrintStream usualOut = System.out;
        PrintStream usualErr = System.err;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setProperty("runboard.home", home.toString());
        System.setProperty("runboard.url", "");
        System.setProperty("runboard.token", "");
        List<String> line = new ArrayList<>();
        for (Object argument : arguments) {
            String[] setting = argument.toString().split("=", 2);
            if (setting[0].startsWith("runboard.")) {
                System.setProperty(setting[0], setting[1]);
            } else {
                line.add(argument.toString());
            }
        }
        // The streams are ASCII, as in the C locale.
        System.setOut(new PrintStream(out, true, StandardCharsets.US_ASCII));
        System.setErr(new PrintStream(err, true, StandardCharsets.US_ASCII));
        try {
            return new Invocation(
                    RunboardCommand.execute(line.toArray(String[]::new)), out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(usualOut);
            System.setErr(usualErr);
            System.setProperties(before);
        }
    }

    String out(int expectedExitCode) {
        assertThat(exitCode).as(err).isEqualTo(expectedExitCode);
        return out;
    }

    <T> T json(int expectedExitCode, Class<T> type) {
        return Json.read(out(expectedExitCode).getBytes(UTF_8), type);
    }

    <T> T json(Class<T> type) {
        return json(0, type);
    }

    /** The message of a command that ended in trouble. */
    String trouble() {
        assertThat(out(2)).isEmpty();
        assertThat(err).doesNotContain("\tat ");
        return err;
    }
}
