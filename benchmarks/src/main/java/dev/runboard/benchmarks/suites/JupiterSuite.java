package dev.runboard.benchmarks.suites;

import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.process.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compiled Jupiter tests, which run under the console launcher. */
public final class JupiterSuite implements AutoCloseable {
    private final Scratch folder = Scratch.create();

    /** Takes the source of each class by its name. */
    public JupiterSuite(Map<String, String> sources) throws IOException {
        List<String> javac = new ArrayList<>(List.of(Program.JAVA + "c", "-d", "classes", "-cp", Libraries.junit()));
        for (Map.Entry<String, String> type : sources.entrySet()) {
            javac.add(Files.writeString(folder.resolve(type.getKey() + ".java"), type.getValue())
                    .toString());
        }
        Program.run(folder.path(), javac);
    }

    /** Starts the tests in a JVM of their own, in this folder. */
    public Program start(Path workingFolder, String libraries, List<String> options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Program.JAVA, "-cp", folder.resolve("classes") + File.pathSeparator + libraries));
        command.addAll(options);
        command.addAll(List.of(
                "org.junit.platform.console.ConsoleLauncher",
                "execute",
                "--scan-classpath=" + folder.resolve("classes"),
                "--config=junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$ClassName",
                "--details=summary",
                "--disable-banner"));
        return new Program(workingFolder, command);
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
