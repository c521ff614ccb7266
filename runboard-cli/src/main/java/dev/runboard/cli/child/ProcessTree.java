package dev.runboard.cli.child;

import dev.runboard.worker.ProcessSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A process and all that it starts. On Linux it leads a session of its own, by which even those are found whose parent
 * has ended, and which a terminal's Ctrl-C does not reach. Elsewhere only those are found that a look has seen.
 */
public final class ProcessTree {
    private static final Path SETSID = Path.of("/usr/bin/setsid");
    private static final boolean HAS_SESSIONS = Files.isExecutable(SETSID) && ProcessSession.canBeRead();

    private static final int MOST_SWEEPS = 5;
    private static final int DYING_SECONDS = 5;

    private final Process root;
    private final Set<ProcessHandle> seen = ConcurrentHashMap.newKeySet();

    public ProcessTree(ProcessBuilder builder) throws IOException {
        if (HAS_SESSIONS) {
            builder.command(Stream.concat(Stream.of(SETSID.toString()), builder.command().stream())
                    .toList());
        }
        root = builder.start();
    }

    public Process root() {
        return root;
    }

    /** Notes the present descendants, which could not be found once their parent has ended. */
    public void look() {
        seen.removeIf(process -> !process.isAlive());
        if (root.isAlive()) {
            root.descendants().forEach(seen::add);
        }
    }

    /** Ends them all, with no grace. What the root has written can still be read. */
    public void kill() {
        look();
        root.toHandle().destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
        root.onExit().completeOnTimeout(root, DYING_SECONDS, TimeUnit.SECONDS).join();
        // One may have started another just as it was found.
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> left = leftInSession();
            if (!seen.addAll(left)) {
                return;
            }
            left.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** The system gives a session's number to no new process while it has members, so a namesake means it has none. */
    private List<ProcessHandle> leftInSession() {
        return ProcessHandle.of(root.pid()).isPresent() ? List.of() : ProcessSession.ledBy(root.pid());
    }
}
