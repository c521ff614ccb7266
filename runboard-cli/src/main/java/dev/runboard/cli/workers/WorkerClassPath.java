package dev.runboard.cli.workers;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.workers.SuppliedHost.Part;
import dev.runboard.worker.WorkerChannel;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A module's class path, completed with what the test host needs. */
final class WorkerClassPath {
    private static final String LAUNCHER = "org.junit.platform.launcher.Launcher";
    private static final String LISTENER = "dev.runboard.junit.listener.RunboardListener";
    private static final String CORE = "dev.runboard.Runboard";
    private static final Pattern CONCERNED =
            Pattern.compile("(runboard-|jackson-(core|databind|annotations)|junit-platform-).*\\.jar");

    private WorkerClassPath() {}

    /** @throws CommandFailure if the test host cannot work on it */
    static List<Path> of(List<Path> own, SuppliedHost supplied) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : own) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader project = new URLClassLoader(urls.toArray(URL[]::new), null)) {
            if (!has(project, LAUNCHER)) {
                throw new CommandFailure(
                        "The class path has no JUnit Platform launcher. Add org.junit.platform:junit-platform-launcher, of the version that goes with your JUnit. JUnit 4 tests also need the Vintage engine.");
            }
            requireTogether(project, LISTENER, WorkerChannel.MAIN_CLASS);
            requireTogether(project, CORE, WorkerChannel.class.getName());
            List<Path> all = new ArrayList<>(own);
            if (!has(project, LISTENER)) {
                all.addAll(supplied.classPathOf(Part.RUNBOARD));
            }
            if (!has(project, "org.awaitility.Awaitility")) {
                all.addAll(supplied.classPathOf(Part.AWAITILITY));
            }
            if (!has(project, "com.fasterxml.jackson.databind.ObjectMapper")) {
                // Testcontainers and Jackson 3 bring a part of Jackson 2, and databind fails on an older part.
                boolean hasAPart = has(project, "com.fasterxml.jackson.annotation.JsonProperty")
                        || has(project, "com.fasterxml.jackson.core.JsonFactory");
                all.addAll(hasAPart ? 0 : all.size(), supplied.classPathOf(Part.JACKSON));
            }
            return all;
        }
    }

    private static boolean has(URLClassLoader project, String type) {
        return project.findResource(SuppliedHost.fileOf(type)) != null;
    }

    private static void requireTogether(URLClassLoader project, String present, String needed) throws IOException {
        URL found = project.findResource(SuppliedHost.fileOf(present));
        if (found != null && !has(project, needed)) {
            throw new CommandFailure(
                    SuppliedHost.sourceOf(found, SuppliedHost.fileOf(present))
                            + " is of a Runboard that has no resident runners. Depend on the version that \"runboard --version\" prints.");
        }
    }

    /** What to say when the test host itself fails to link, or is not understood. */
    static String adviceOnVersions(List<Path> own) {
        return "The test host does not fit this class path, which has "
                + own.stream()
                        .map(entry -> String.valueOf(entry.getFileName()))
                        .filter(CONCERNED.asMatchPredicate())
                        .collect(Collectors.joining(", "))
                + ". It needs at least Java 17, JUnit 5.8 and Jackson 2.15, and any Runboard jar at the version that \"runboard --version\" prints.";
    }
}
