package dev.runboard.cli.workers;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.child.ChildJvm;
import dev.runboard.cli.child.ProcessTree;
import dev.runboard.cli.child.Scratch;
import dev.runboard.cli.project.TestModule;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.terminal.TimeLimit;
import dev.runboard.settings.ToolSettings;
import dev.runboard.worker.WorkerChannel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Starts workers as the module's build tool would start its test JVM. */
public final class Launcher implements AutoCloseable {
    /** Secrets stay masked. Any other setting, such as a token or a run's id, is not for the tests. */
    private static final Set<String> PASSED_ON = Set.of("RUNBOARD_MASK_KEYS", "RUNBOARD_MASK_VALUES");

    private final Scratch scratch = new Scratch();
    private final SuppliedHost supplied = new SuppliedHost(scratch);
    private final TimeLimit testTimeout;
    private int started;

    public Launcher(TimeLimit testTimeout) throws IOException {
        this.testTimeout = testTimeout;
    }

    /** @throws CommandFailure if no JVM could be started */
    Worker start(ModuleCode code) {
        TestModule module = code.module();
        List<String> options = new ArrayList<>(module.jvmArguments());
        module.systemProperties().forEach((key, value) -> options.add("-D" + key + "=" + value));
        Path java = requireNonNullElse(module.java(), ChildJvm.java());
        Path file = scratch.resolve("worker-" + ++started);
        try {
            // A cleaner of temporary files may have taken the folder.
            Files.createDirectories(scratch.resolve(""));
            ProcessBuilder builder = ChildJvm.command(
                            java,
                            options,
                            WorkerClassPath.of(module.classPath(), supplied),
                            WorkerChannel.MAIN_CLASS,
                            file)
                    .directory(module.folder().toFile());
            Map<String, String> environment = builder.environment();
            environment.keySet().removeIf(name -> name.startsWith("RUNBOARD_") && !PASSED_ON.contains(name));
            environment.put(
                    "RUNBOARD_HOME",
                    ToolSettings.from(key -> null).home().toAbsolutePath().toString());
            environment.putAll(module.environment());
            return new Worker(code, new ProcessTree(builder), java, file, testTimeout);
        } catch (IOException e) {
            throw new CommandFailure("No test JVM could be started in " + module.folder() + ": " + e.getMessage());
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
