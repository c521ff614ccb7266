package dev.runboard.cli.workers;

import dev.runboard.cli.child.ChildProcess;
import dev.runboard.cli.terminal.TimeLimit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the threads of a JVM that hangs are doing, as the JDK's {@code jcmd} tells it. */
final class ThreadDump {
    private static final TimeLimit PATIENCE = new TimeLimit(Duration.ofSeconds(10), "10s");
    private static final Pattern OF_NO_TEST = Pattern.compile(
            "\"(Reference Handler|Finalizer|Common-Cleaner|process reaper|runboard-(worker|pulse|publisher)).*",
            Pattern.DOTALL);
    /** The board keeps only the end of a longer tail. */
    private static final int MOST_CHARACTERS = 3_000;

    private static final int LINES_PER_THREAD = 12;

    private ThreadDump() {}

    /** The tops of the first stacks. It is empty if there is no {@code jcmd} beside {@code java}, or no answer. */
    static String of(long pid, Path java, Path log) {
        ProcessBuilder jcmd = new ProcessBuilder(
                java.resolveSibling("jcmd").toString(),
                "-J-XX:TieredStopAtLevel=1",
                String.valueOf(pid),
                "Thread.print");
        try (ChildProcess process = new ChildProcess(jcmd, log)) {
            process.await(PATIENCE.start());
            String stacks = Arrays.stream(String.join("\n", process.output()).split("\n\n", -1))
                    .filter(thread -> thread.startsWith("\"") && thread.contains("\tat "))
                    .filter(thread -> !OF_NO_TEST.matcher(thread).matches())
                    .map(thread -> thread.replaceFirst("\" #\\d+ .*", "\""))
                    .map(thread -> thread.lines().limit(LINES_PER_THREAD).collect(Collectors.joining("\n")))
                    .collect(Collectors.joining("\n\n"));
            return stacks.length() <= MOST_CHARACTERS
                    ? stacks
                    : stacks.substring(0, Math.max(0, stacks.lastIndexOf('\n', MOST_CHARACTERS)));
        } catch (IOException noJcmd) {
            return "";
        }
    }
}
