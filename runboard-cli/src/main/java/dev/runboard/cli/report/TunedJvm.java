package dev.runboard.cli.report;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * A JVM's defaults suit a server: on a report they cost twice the time and three times the memory. The launcher passes
 * better options, but a jar cannot, so a plain {@code java -jar} hands the work to a second JVM that has them.
 */
public final class TunedJvm {
    private static final List<String> OPTIONS =
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmn16m", "-XX:MaxTenuringThreshold=1");

    private TunedJvm() {}

    /** The exit code, or nothing if this JVM is to do the work, as it is when it was given any option at all. */
    public static OptionalInt report(Class<?> main, String[] arguments) {
        if (arguments.length == 0
                || !arguments[0].equals("report")
                || !System.getProperty("java.vm.name", "").endsWith("Server VM")
                || !ManagementFactory.getRuntimeMXBean().getInputArguments().isEmpty()) {
            return OptionalInt.empty();
        }
        List<String> command = new ArrayList<>();
        command.add(String.join(File.separator, System.getProperty("java.home"), "bin", "java"));
        command.addAll(OPTIONS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        try {
            Process jvm = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(jvm::destroy));
            return OptionalInt.of(jvm.onExit().join().exitValue());
        } catch (IOException cannotStart) {
            return OptionalInt.empty();
        }
    }
}
