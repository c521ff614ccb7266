package dev.runboard.junit.launch;

import dev.runboard.checkout.Project;
import dev.runboard.model.ProcessRef;
import dev.runboard.process.Processes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a build tool.
 *
 * @param key the same in all of its JVMs and in no others; absent if this JVM cannot tell, or is the only one
 * @param process ends when the build does; a daemon does not, and is left out
 * @param command what was asked for, without values
 */
record Build(@Nullable String key, @Nullable ProcessRef process, String command, boolean partial, Project project) {
    static Build alone(String command, boolean partial, Project project) {
        return new Build(null, null, command, partial, project);
    }

    static Build runBy(ProcessHandle tool, String command, boolean partial, Project project) {
        return new Build(Ancestors.keyOf(tool), Processes.refOf(tool).orElse(null), command, partial, project);
    }

    /** @param request tells this build from the daemon's others */
    static Build servedBy(
            ProcessHandle daemon, Optional<Long> request, String command, boolean partial, Project project) {
        return new Build(
                request.map(at -> Ancestors.keyOf(daemon) + "/" + at).orElse(null), null, command, partial, project);
    }
}
