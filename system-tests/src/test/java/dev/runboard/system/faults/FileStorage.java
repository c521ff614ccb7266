package dev.runboard.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Fault;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The file store. The kernel refuses its writes: nothing in the JVM stands in for a disk. */
record FileStorage(Path home) implements Storage {
    @Override
    public List<String> options() {
        return List.of("-Drunboard.home=" + home);
    }

    /** As on a full disk, a write goes as far as it can and then fails, which tears a line. */
    @Override
    public Fault fill(RunningKiosk kiosk, String run) throws IOException {
        limitFiles(kiosk, String.valueOf(Files.size(home.resolve("kiosk/runs/" + run + ".ndjson")) + 500));
        return () -> limitFiles(kiosk, "unlimited");
    }

    static void limitFiles(RunningKiosk kiosk, String bytes) throws IOException {
        Process prlimit = new ProcessBuilder("prlimit", "--pid=" + kiosk.pid(), "--fsize=" + bytes + ":")
                .redirectErrorStream(true)
                .start();
        String said = new String(prlimit.getInputStream().readAllBytes(), UTF_8);
        assertThat(prlimit.onExit().join().exitValue()).as(said).isZero();
    }

    @Override
    public Fault makeReadOnly() throws IOException {
        setWritable(false);
        return () -> setWritable(true);
    }

    /** Leaves out locks, tokens, and the published reports, which are the sink's. */
    @Override
    public List<Stored> contents() throws IOException {
        Path board = home.resolve("kiosk");
        List<Stored> all = new ArrayList<>();
        try (Stream<Path> files = Files.walk(board)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = board.relativize(file).toString();
                String kind = name.split("[./]", -1)[name.startsWith("runs/") ? 2 : 0];
                if (!name.endsWith(".lock") && !name.endsWith("token") && !kind.equals("published")) {
                    all.add(new Stored(kind, name, Files.readAllBytes(file), content -> Files.write(file, content)));
                }
            }
        }
        return all;
    }

    private void setWritable(boolean writable) throws IOException {
        // A file may go between the listing and the change, which File takes calmly.
        setWritable(home.toFile(), writable);
    }

    private static void setWritable(File file, boolean writable) {
        boolean unused = file.setWritable(writable);
        for (File below : requireNonNullElse(file.listFiles(), new File[0])) {
            setWritable(below, writable);
        }
    }
}
