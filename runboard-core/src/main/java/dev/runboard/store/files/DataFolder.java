package dev.runboard.store.files;

import dev.runboard.store.Documents;
import dev.runboard.store.OwnerOnly;
import dev.runboard.store.Trees;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The folder that this process writes runs to: the application's own if it can have it, or else a temporary one. */
public final class DataFolder implements Closeable {
    private final Path path;
    private final boolean temporary;
    private final Deque<FileChannel> locks;

    private DataFolder(Path path, boolean temporary, Deque<FileChannel> locks) {
        this.path = path;
        this.temporary = temporary;
        this.locks = locks;
    }

    /** If a temporary folder has to do, {@code settled} is told what is the matter with the wanted one. */
    public static DataFolder claim(Path wanted, Consumer<String> settled) throws IOException {
        Deque<FileChannel> locks = new ArrayDeque<>();
        String trouble;
        try {
            Path runs = OwnerOnly.createFolders(wanted.resolve("runs"));
            if (lockAll(wanted, locks)) {
                return new DataFolder(runs, false, locks);
            }
            trouble = "is in use by another instance of this application";
        } catch (IOException e) {
            trouble = "cannot be written (" + e + ")";
        }
        release(locks);
        settled.accept(trouble);
        return new DataFolder(Files.createTempDirectory("runboard-"), true, locks);
    }

    /** Whether another instance has the folder now. One that cannot be written is nobody's. */
    public static boolean isTaken(Path wanted) {
        Deque<FileChannel> locks = new ArrayDeque<>();
        try {
            try {
                return !lockAll(wanted, locks);
            } finally {
                release(locks);
            }
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Closing any channel of a file drops the whole process's lock on it. So a rival inside this JVM is turned away at
     * a first file, and never opens the second, whose lock keeps other processes out.
     */
    private static boolean lockAll(Path folder, Deque<FileChannel> held) throws IOException {
        return lock(folder.resolve("jvm.lock"), true, held) && lock(folder.resolve("process.lock"), false, held);
    }

    private static boolean lock(Path file, boolean shared, Deque<FileChannel> held) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        held.push(channel);
        try {
            return channel.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return false;
        }
    }

    private static void release(Deque<FileChannel> locks) throws IOException {
        while (!locks.isEmpty()) {
            locks.pop().close();
        }
    }

    public Path runs() {
        return path;
    }

    public Documents documents(String kind) {
        return new DocumentFolder(beside(kind));
    }

    /** A folder beside that of the runs. */
    public Path beside(String name) {
        return temporary ? path.resolve(name) : path.resolveSibling(name);
    }

    public boolean isTemporary() {
        return temporary;
    }

    @Override
    public void close() throws IOException {
        release(locks);
        if (temporary) {
            Trees.delete(path);
        }
    }
}
