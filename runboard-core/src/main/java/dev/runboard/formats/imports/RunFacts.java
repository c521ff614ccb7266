package dev.runboard.formats.imports;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.model.Checkout;
import dev.runboard.model.DebugOptions;
import dev.runboard.model.Origin;
import dev.runboard.model.Release;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the files say of the run as a whole. The first to name a thing is believed. */
final class RunFacts {
    private final Set<String> suites = new HashSet<>();
    private @Nullable String environment;
    private @Nullable Checkout checkout;
    private @Nullable Release release;
    private @Nullable String tag;
    private @Nullable DebugOptions debug;
    private boolean partial;

    void suite(@Nullable String name) {
        if (name != null && suites.size() < 2) {
            suites.add(name);
        }
    }

    void environment(@Nullable String name) {
        environment = environment == null ? name : environment;
    }

    void tag(@Nullable String name) {
        tag = tag == null ? name : tag;
    }

    void checkout(@Nullable String repository, @Nullable String branch, @Nullable String commit) {
        if (checkout == null && (repository != null || branch != null || commit != null)) {
            checkout = new Checkout(repository, null, branch, commit);
        }
    }

    void takeFrom(RunOpened opened) {
        suite(opened.suite());
        environment(opened.environment());
        tag(opened.tag());
        checkout = checkout == null ? opened.checkout() : checkout;
        release = release == null ? opened.release() : release;
        debug = debug == null ? opened.debug() : debug;
        partial |= opened.partial();
    }

    /** The name that the files agree on, if they do. */
    String suiteOr(String otherwise) {
        return suites.size() == 1 ? suites.iterator().next() : otherwise;
    }

    /** Never queued, since that would pass its tests off as scenarios of the importing application. */
    RunOpened opened(String suite, Origin origin) {
        return new RunOpened(
                suite,
                environment,
                origin,
                false,
                checkout,
                tag,
                partial,
                false,
                release,
                null,
                null,
                null,
                debug,
                null);
    }
}
