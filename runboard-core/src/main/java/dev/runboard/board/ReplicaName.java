package dev.runboard.board;

import dev.runboard.settings.Settings;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.stream.Stream;

/** What a replica is called: {@code runboard.replica}, or else the host's name, which in Kubernetes is the pod's. */
final class ReplicaName {
    private ReplicaName() {}

    /** Asking the resolver may take seconds, which a board with one replica does not spend. */
    static String of(Settings settings, boolean mayAskResolver) {
        return Stream.of(settings.replica(), System.getenv("HOSTNAME"), System.getenv("COMPUTERNAME"))
                .filter(name -> name != null && !name.isBlank())
                .findFirst()
                .orElseGet(() -> mayAskResolver ? resolved() : "localhost");
    }

    private static String resolved() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException e) {
            return "process-" + ProcessHandle.current().pid();
        }
    }
}
