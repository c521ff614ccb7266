package dev.runboard.cli.resident;

import dev.runboard.cli.terminal.Output;
import dev.runboard.model.RunMode;
import dev.runboard.wire.CommandResult;
import dev.runboard.wire.RunnerCommand;
import dev.runboard.wire.WorkerLoss;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Prints what a runner does: a sentence each in a terminal, and elsewhere a line of JSON. */
final class Journal {
    private Journal() {}

    static void discovered(String suite, int tests, long millis) {
        say(
                "discovered",
                "Found " + tests(tests) + " in " + suite + ".",
                Map.of("suite", suite, "tests", tests, "millis", millis));
    }

    static void registered(String id, String mount, int tests) {
        String page = mount + "/runners/" + id;
        say(
                "registered",
                "Offering " + tests(tests) + " at " + page,
                Map.of("runner", id, "page", page, "tests", tests));
    }

    static void waiting(String reason) {
        say("waiting", "Waiting for a board. " + reason, Map.of("reason", reason));
    }

    static void running(RunnerCommand command, RunMode mode, int tests) {
        say(
                "running",
                "Running " + tests(tests) + ", " + mode.name().toLowerCase(Locale.ROOT) + ", as " + command.run() + ".",
                Map.of("run", command.run(), "mode", mode, "tests", tests));
    }

    static void finished(CommandResult result, boolean cancelled, long millis) {
        StringBuilder words = new StringBuilder(
                (cancelled ? "Cancelled " : "Finished ") + result.run() + " after " + millis + " ms.");
        Optional.ofNullable(result.refusal())
                .ifPresent(refusal -> words.append('\n').append(refusal));
        result.losses().forEach(loss -> words.append('\n').append(describe(loss)));
        say("finished", words.toString(), Map.of("result", result, "cancelled", cancelled, "millis", millis));
    }

    static String describe(WorkerLoss loss) {
        return "The test JVM" + (loss.module() == null ? "" : " of " + loss.module())
                + (loss.hung()
                        ? " hung."
                        : loss.exitCode() == null ? " broke off." : " ended with exit code " + loss.exitCode() + ".")
                + ("\n" + loss.errorTail().indent(2)).stripTrailing();
    }

    static void stopped() {
        say("stopped", "Stopped.", Map.of());
    }

    static String tests(int count) {
        return count + (count == 1 ? " test" : " tests");
    }

    private static void say(String event, String words, Map<String, ?> facts) {
        Map<String, Object> line = new LinkedHashMap<>(Map.of("event", event));
        line.putAll(new TreeMap<>(facts));
        Output.result(line, words);
    }
}
