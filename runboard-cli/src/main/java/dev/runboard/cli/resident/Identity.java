package dev.runboard.cli.resident;

import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.project.BuiltSuite;
import dev.runboard.cli.project.Fingerprint;
import dev.runboard.model.Checkout;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerTest;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who a runner is.
 *
 * @param id the same for every start of it
 * @param instance tells this process from another with that id
 */
record Identity(
        String id,
        String instance,
        String suite,
        Path folder,
        @Nullable String environment,
        boolean warm,
        long startedAt) {

    static Identity of(String suite, Path folder, @Nullable String environment, boolean warm) {
        String id =
                Fingerprint.of(String.join("\n", machine(), System.getProperty("user.name"), folder.toString(), suite));
        return new Identity(
                id, UUID.randomUUID().toString(), suite, folder, environment, warm, System.currentTimeMillis());
    }

    /** Of a runner that has had no good build. */
    RunnerRegistration registration() {
        return registration(null, Checkouts.containing(folder).orElse(null), List.of(), false);
    }

    /**
     * Of a runner with these tests.
     *
     * @param code what was checked out when it was built
     * @param incomplete some tests could not be told, and the board must not take them for deleted
     */
    RunnerRegistration registration(
            @Nullable BuiltSuite built, @Nullable Checkout code, List<RunnerTest> tests, boolean incomplete) {
        return new RunnerRegistration(
                instance,
                built == null ? suite : built.suite(),
                code,
                environment,
                warm,
                startedAt,
                built == null ? null : built.builtAt(),
                tests,
                incomplete || (built != null && built.partial()));
    }

    private static String machine() {
        try {
            Path ofLinux = Path.of("/proc/sys/kernel/hostname");
            return Files.exists(ofLinux)
                    ? Files.readString(ofLinux).strip()
                    : InetAddress.getLocalHost().getHostName();
        } catch (IOException nameless) {
            return "";
        }
    }
}
