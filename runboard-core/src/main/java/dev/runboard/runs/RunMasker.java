package dev.runboard.runs;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.json.Json;
import dev.runboard.masking.EventMasker;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One run's masker, with the secrets that this replica has learnt from it. It is safe to use from any thread. */
final class RunMasker {
    private final EventMasker masker;
    private final BooleanSupplier catalogued;

    RunMasker(EventMasker masker, BooleanSupplier catalogued) {
        this.masker = masker;
        this.catalogued = catalogued;
    }

    Offer offer(String publisher, long n, long at, RunEvent event) {
        return offer(publisher, n, at, event, null);
    }

    /** A scenario's identity is its catalog id, which "Run again" sends back, so masking must leave it whole. */
    Offer offer(String publisher, long n, long at, RunEvent event, byte @Nullable [] json) {
        EventMasker.Masked masked = mask(event, json);
        if (event instanceof TestDeclared original
                && masked.event() instanceof TestDeclared e
                && !e.identity().equals(original.identity())
                && catalogued.getAsBoolean()) {
            RunEvent restored = new TestDeclared(
                    e.test(),
                    original.identity(),
                    e.path(),
                    e.name(),
                    e.description(),
                    e.tags(),
                    e.variant(),
                    e.parameters());
            return new Offer(publisher, n, at, restored, Json.write(restored));
        }
        return new Offer(publisher, n, at, masked.event(), masked.json());
    }

    private synchronized EventMasker.Masked mask(RunEvent event, byte @Nullable [] json) {
        return masker.mask(event, json);
    }

    synchronized String mask(String text) {
        return masker.mask(text);
    }

    synchronized byte[] maskFile(byte[] content) {
        return masker.maskFile(content);
    }

    synchronized void register(String secret) {
        masker.register(secret);
    }
}
