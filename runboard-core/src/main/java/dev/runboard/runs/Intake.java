package dev.runboard.runs;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.json.Json;
import dev.runboard.masking.EventMasker;
import dev.runboard.reducer.RunReducer;
import dev.runboard.store.RunLog;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The way of an event into one run: masked, numbered, stored, and only then reduced. The run's lock guards it. */
final class Intake {
    private final String id;
    private final RunContext context;
    private final RunLog log;
    private final RunReducer reducer;
    private final EventMasker masker;

    Intake(String id, RunContext context, RunLog log, RunReducer reducer, EventMasker masker) {
        this.id = id;
        this.context = context;
        this.log = log;
        this.reducer = reducer;
        this.masker = masker;
    }

    /** Takes all of the batch that is new, or none of it, and returns what it took. */
    List<RunLog.Entry> take(List<Envelope> batch) {
        List<RunLog.Entry> entries = new ArrayList<>(batch.size());
        Map<String, Long> lastNumbers = new HashMap<>(4);
        boolean sealed = reducer.sealed();
        for (Envelope sent : batch) {
            if (sent.n() <= lastNumbers.computeIfAbsent(sent.publisher(), reducer::lastNumberOf)) {
                continue;
            }
            if (sealed) {
                throw new Refusal(
                        Kind.CONFLICT, "Run " + id + " takes no events after its runSealed. Use a new run id.");
            }
            lastNumbers.put(sent.publisher(), sent.n());
            sealed = sent.event() instanceof RunSealed;
            EventMasker.Masked masked = mask(sent.event());
            long seq = reducer.cursor() + entries.size() + 1;
            entries.add(new RunLog.Entry(
                    new Envelope(seq, sent.publisher(), sent.n(), sent.at(), masked.event()), masked.json()));
        }
        if (!entries.isEmpty()) {
            store(entries);
            entries.forEach(entry -> reducer.apply(entry.envelope()));
        }
        return entries;
    }

    /** A scenario's identity is its catalog id, which "Run again" sends back, so masking must leave it whole. */
    private EventMasker.Masked mask(RunEvent event) {
        EventMasker.Masked masked = masker.mask(event);
        if (event instanceof TestDeclared original
                && masked.event() instanceof TestDeclared e
                && !e.identity().equals(original.identity())
                && reducer.summary().catalogued()) {
            RunEvent restored = new TestDeclared(
                    e.test(),
                    original.identity(),
                    e.path(),
                    e.name(),
                    e.description(),
                    e.tags(),
                    e.variant(),
                    e.parameters());
            return new EventMasker.Masked(restored, Json.write(restored));
        }
        return masked;
    }

    private void store(List<RunLog.Entry> entries) {
        try {
            log.append(entries);
            context.notices().clear("disk");
        } catch (IOException e) {
            String trouble = "Runs cannot be stored: " + StoreFault.explain(e);
            context.notices().raise("disk", trouble);
            throw new Refusal(Kind.UNAVAILABLE, trouble);
        }
    }
}
