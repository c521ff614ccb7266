package dev.runboard.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** On Linux a worker leads a session, by which the processes that it started are found even once their parent has ended. */
public final class ProcessSession {
    /** In {@code stat}, counted from the field after the command's name. */
    private static final int SESSION_FIELD = 3;

    private ProcessSession() {}

    public static boolean canBeRead() {
        return Files.exists(Path.of("/proc/self/stat"));
    }

    /** Without the leader. It is empty for a process that has never led a session, and on other systems. */
    public static List<ProcessHandle> ledBy(long leader) {
        return canBeRead()
                ? ProcessHandle.allProcesses()
                        .filter(process -> process.pid() != leader && isIn(process, leader))
                        .toList()
                : List.of();
    }

    private static boolean isIn(ProcessHandle process, long session) {
        try {
            String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
            return fields.length > SESSION_FIELD && fields[SESSION_FIELD].equals(String.valueOf(session));
        } catch (IOException ended) {
            return false;
        }
    }
}
