package dev.runboard.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;

/** An object of two texts, for a command that would otherwise make a mapper only for that. */
public final class FlatJson {
    private FlatJson() {}

    public static byte[] of(String name, String value, String otherName, String otherValue) {
        return ("{" + field(name, value) + "," + field(otherName, otherValue) + "}").getBytes(UTF_8);
    }

    private static String field(String name, String value) {
        return "\"" + name + "\":\""
                + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + "\"";
    }
}
