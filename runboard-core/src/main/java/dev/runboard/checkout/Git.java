package dev.runboard.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks git a question. It takes no lock, fetches nothing, and starts no program that the checkout itself names. */
final class Git {
    /** An empty monitor is none in every version of git. An old one would take "false" for a program. */
    private static final List<String> ALWAYS = List.of("--no-optional-locks", "-c", "core.fsmonitor=");

    private static final List<String> SETTINGS = List.of("config", "--list", "--name-only", "--show-scope", "-z");

    /** The user's and the system's filters stay on, or a file in LFS could seem edited. */
    private static final Pattern OWN_FILTER =
            Pattern.compile("(?:^|\0)(?:local|worktree)\0(filter\\.[^\0]*)\\.(?:clean|process)(?=\0)");

    /** A git hook's variables name its own repository, which need not be this one. */
    private static final List<String> OF_A_HOOK =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_CONFIG");

    private static final int MOST_BYTES = 8 << 20;

    private final String program;
    private final BooleanSupplier timeIsUp;

    /** Only the absolute folders of the PATH are searched, so a file in the checkout cannot stand in for git. */
    Git(String name, BooleanSupplier timeIsUp) throws IOException {
        this.timeIsUp = timeIsUp;
        program = Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .findFirst()
                .orElseThrow(() -> new IOException(name + " is not on the PATH"))
                .getPath();
    }

    String ask(Path top, List<String> question) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>();
        for (Matcher own = OWN_FILTER.matcher(run(top, SETTINGS)); own.find(); ) {
            String filter = own.group(1);
            if (!filter.matches("[\\w.-]+")) {
                throw new IOException("The name " + filter + " cannot be put on a command line to switch it off");
            }
            Stream.of(".clean=", ".process=", ".required=false")
                    .forEach(off -> arguments.addAll(List.of("-c", filter + off)));
        }
        arguments.addAll(question);
        return run(top, arguments);
    }

    private String run(Path top, List<String> arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(Stream.of(List.of(program), ALWAYS, arguments)
                        .flatMap(List::stream)
                        .toList())
                .directory(top.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        OF_A_HOOK.forEach(command.environment()::remove);
        // A partial clone would fetch what it lacks, with whatever transport its configuration names.
        command.environment().put("GIT_ALLOW_PROTOCOL", "");
        Process process = command.start();
        try (InputStream in = process.getInputStream()) {
            process.getOutputStream().close();
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            // It reads only what is there, since a read that blocks could not be given up.
            for (boolean ended = false; !ended; ) {
                ended = process.waitFor(2, TimeUnit.MILLISECONDS);
                while (said.size() <= MOST_BYTES && in.available() > 0) {
                    said.writeBytes(in.readNBytes(in.available()));
                }
                if (said.size() > MOST_BYTES || timeIsUp.getAsBoolean()) {
                    throw new IOException("git " + arguments + " said too much, or took too long");
                }
            }
            if (process.exitValue() != 0) {
                throw new IOException("git " + arguments + " ended with " + process.exitValue());
            }
            return said.toString(UTF_8);
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
    }
}
