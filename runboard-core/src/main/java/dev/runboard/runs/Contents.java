package dev.runboard.runs;

import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.RunContents;
import dev.runboard.model.RunSummary;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Keeps what each finished run contains in a small file beside its summary, so that a filter need not read its log. */
public final class Contents {
    private final RunContext context;
    private final LoadedRuns loaded;

    Contents(RunContext context, LoadedRuns loaded) {
        this.context = context;
        this.loaded = loaded;
    }

    /** A file that is missing, damaged or out of date is made again from the log. Empty if that is damaged. */
    public List<RunContents.Member> of(RunSummary run) {
        if (!RunContents.areKeptFor(run)) {
            return List.of();
        }
        Optional<RunContents> stored = run.live() ? Optional.empty() : stored(run.id());
        if (stored.isPresent() && stored.get().tests() == run.counts().total()) {
            return stored.get().members();
        }
        try {
            return context.index().has(run.id())
                    ? Filing.storeContents(loaded.get(run.id()), context).members()
                    : List.of();
        } catch (Refusal e) {
            if (e.isOutage()) {
                throw e;
            }
            context.notices().raise("damaged " + run.id(), String.valueOf(e.getMessage()));
            return List.of();
        }
    }

    private Optional<RunContents> stored(String id) {
        try {
            return context.store().contents(id).map(json -> Json.read(json, RunContents.class));
        } catch (IOException | MalformedJsonException theLogHasTheAnswer) {
            return Optional.empty();
        }
    }
}
