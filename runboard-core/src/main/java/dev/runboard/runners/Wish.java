package dev.runboard.runners;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.RunMode;
import dev.runboard.wire.StartRequest;
import java.util.List;

/** The tests that are asked of a runner, in terms that outlast its rebuilds. */
record Wish(boolean all, List<String> features, List<String> tags, List<String> identities) {
    static final Wish ALL = new Wish(true, List.of(), List.of(), List.of());

    static Wish of(StartRequest wanted) {
        return new Wish(
                Boolean.TRUE.equals(wanted.all()),
                requireNonNullElse(wanted.features(), List.of()),
                requireNonNullElse(wanted.tags(), List.of()),
                wanted.scenarios());
    }

    static Wish of(List<String> identities) {
        return new Wish(false, List.of(), List.of(), identities);
    }

    /** As it is stored while its run waits. */
    StartRequest asRequest(String runner, RunMode mode) {
        return StartRequest.of(identities)
                .features(features)
                .all(all)
                .tags(tags)
                .runner(runner)
                .mode(mode)
                .build();
    }
}
