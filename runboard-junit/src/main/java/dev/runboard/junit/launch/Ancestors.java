package dev.runboard.junit.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the system tells about this JVM's ancestors. On Linux it reads {@code /proc}, which tells more than the JDK. */
final class Ancestors {
    private static final Pattern JAVA = Pattern.compile("(?i)(.*[/\\\\])?javaw?(\\.exe)?( \\(deleted\\))?");
    private static final Pattern TEST_JVM = Pattern.compile(
            "surefirebooter|\\.ForkedBooter|\\.GradleWorkerMain|\\.JUnitStarter|\\.RemoteTestRunner|\\.host\\.TestHost");
    /** Of {@code starttime} in {@code stat}, counted from the field after the command's name. */
    private static final int START_FIELD = 19;

    private Ancestors() {}

    /** The build tool of a worker. A shell may stand between them. */
    static Optional<ProcessHandle> nearestJavaAbove() {
        return javaAbove().findFirst();
    }

    static boolean isBelowTestJvm() {
        return javaAbove()
                .flatMap(process -> argumentsOf(process).stream())
                .anyMatch(argument -> TEST_JVM.matcher(argument).find());
    }

    private static Stream<ProcessHandle> javaAbove() {
        return Stream.iterate(
                        ProcessHandle.current().parent(),
                        Optional::isPresent,
                        each -> each.flatMap(ProcessHandle::parent))
                .flatMap(Optional::stream)
                .filter(process ->
                        JAVA.matcher(process.info().command().orElse("")).matches());
    }

    /** Empty where the system does not say, as on Windows. */
    static List<String> argumentsOf(ProcessHandle process) {
        return read(process.pid() + "/cmdline")
                .map(line -> Arrays.stream(line.split("\0")).skip(1).toList())
                .orElseGet(() -> process.info().arguments().map(List::of).orElse(List.of()));
    }

    static Optional<Path> folderOf(ProcessHandle process) {
        return link(process.pid() + "/cwd");
    }

    /**
     * Every JVM gets the same text for a process, and for no other. On Linux the JDK's start instant will not do: it
     * rests on the boot time, which two JVMs can read a second apart.
     */
    static String keyOf(ProcessHandle process) {
        return read(process.pid() + "/stat")
                .map(stat -> stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[START_FIELD])
                .map(ticks ->
                        process.pid() + "/" + ticks + "/" + read("sys/kernel/random/boot_id") + link("self/ns/pid"))
                .orElseGet(() -> process.pid() + "/" + process.info().startInstant());
    }

    private static Optional<String> read(String file) {
        try {
            return Optional.of(new String(Files.readAllBytes(Path.of("/proc", file)), UTF_8));
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    private static Optional<Path> link(String file) {
        try {
            return Optional.of(Files.readSymbolicLink(Path.of("/proc", file)));
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }
}
