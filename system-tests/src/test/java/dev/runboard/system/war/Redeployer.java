package dev.runboard.system.war;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.examples.containers.Container;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs in a container's JVM: deploys a WAR anew, or reports what is left of it, for each line on standard input. */
public final class Redeployer {
    private static final List<WeakReference<ClassLoader>> LOADERS = new ArrayList<>();

    private Redeployer() {}

    public static void main(String[] arguments) throws Exception {
        Container container = Container.start(
                arguments[0], 0, Files.createDirectories(Path.of("work").toAbsolutePath()));
        System.out.println("Runboard will be at http://localhost:" + container.port() + "/library/test-runs");
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String command; (command = commands.readLine()) != null; ) {
            if (command.startsWith("deploy")) {
                LOADERS.add(new WeakReference<>(container.deploy("/library", Path.of(arguments[1]))));
            } else if (command.startsWith("undeploy")) {
                container.undeploy();
            } else if (command.startsWith("forget")) {
                displaceTheLatestRecord();
            }
            System.out.println(command + ": " + remains());
        }
        container.stop();
    }

    /** Java 17 keeps the last record class whose generated methods it linked, whoever's it is, until the next one. */
    private static void displaceTheLatestRecord() {
        record Other(Duration part) {}
        Set<Other> compared = new HashSet<>(List.of(new Other(Duration.ZERO), new Other(Duration.ZERO)));
        System.out.println(compared);
    }

    private static String remains() {
        System.gc();
        long loaders = LOADERS.stream().filter(loader -> !loader.refersTo(null)).count();
        boolean threads = Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().matches("(runboard|awaitility).*"));
        return loaders + " class loaders, " + (threads ? "some" : "no") + " threads";
    }
}
