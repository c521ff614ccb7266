package dev.runboard.board;

import dev.runboard.capture.Repository;
import dev.runboard.checkout.Remotes;
import dev.runboard.model.Checkout;
import dev.runboard.model.Release;
import dev.runboard.settings.RepositorySettings;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which release the host is, by the files that the builds of Spring Boot and Micronaut put on the class path. */
final class Deployment {
    private static final String BUILD_INFO = "META-INF/build-info.properties";
    private static final String GIT = "git.properties";

    final @Nullable Release release;
    final boolean builtWithEdits;
    private final @Nullable String remote;
    private final StartedCode code;

    Deployment(ClassLoader host, StartedCode code) {
        this.code = code;
        Properties git = read(host, GIT);
        String built = first(read(host, BUILD_INFO), "build.version", "version");
        String version = built != null ? built : first(git, "git.build.version");
        String commit = first(git, "git.commit.id.full", "git.commit.id", "git.commit.id.abbrev");
        release = version == null && commit == null ? null : new Release(version, commit);
        remote = first(git, "git.remote.origin.url");
        builtWithEdits = "true".equals(first(git, "git.dirty"));
    }

    /** The code that the application's own runs test. */
    Checkout checkout() {
        return code.of(this);
    }

    Repository repository(RepositorySettings settings) {
        String built = remote == null ? null : Remotes.webAddressOf(remote).orElse(null);
        return new Repository(
                settings.url() != null ? settings.url() : built,
                settings.module(),
                release == null ? null : release.commit());
    }

    /** Refuses unless this is the version or the commit. Null expects nothing. */
    void require(@Nullable String expected) {
        if (expected == null) {
            return;
        }
        if (release == null) {
            throw new Refusal(
                    Kind.CONFLICT,
                    "The application cannot tell whether it is \"" + expected + "\". Have its build write " + BUILD_INFO
                            + " or " + GIT + ".");
        }
        if (!release.is(expected)) {
            String actual = Stream.of(release.version(), release.commit())
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(", "));
            throw new Refusal(
                    Kind.CONFLICT,
                    "The application is at " + actual + ", not at \"" + expected + "\". See that it was deployed.");
        }
    }

    private static Properties read(ClassLoader host, String name) {
        Properties entries = new Properties();
        try (InputStream in = host.getResourceAsStream(name)) {
            if (in != null) {
                entries.load(in);
            }
        } catch (IOException | IllegalArgumentException e) {
            Notices.LOG.log(System.Logger.Level.DEBUG, name + " cannot be read", e);
        }
        return entries;
    }

    private static @Nullable String first(Properties entries, String... keys) {
        return Stream.of(keys)
                .map(key -> entries.getProperty(key, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(null);
    }
}
