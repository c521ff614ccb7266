package dev.runboard.eventmodel.coverage;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.model.Checkout;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What "Run this slice" can start, and why that is not everything. */
record RunOffer(List<String> ids, @Nullable String whyNot) {

    static RunOffer of(List<Proof> proofs, Catalog catalog, @Nullable Checkout own) {
        Set<String> ids = new LinkedHashSet<>();
        Set<String> elsewhere = new LinkedHashSet<>();
        List<String> reasons = new ArrayList<>();
        for (Proof proof : proofs) {
            if (proof.pending()) {
                continue;
            }
            if (!proof.joins(own) || !catalog.has(proof.identity())) {
                elsewhere.add(proof.identity());
                continue;
            }
            Optional<String> refusal = catalog.whyNotRunnable(proof.identity());
            if (refusal.isEmpty()) {
                ids.add(proof.identity());
            } else if (reasons.isEmpty()) {
                reasons.add(refusal.get());
            }
        }
        if (!elsewhere.isEmpty()) {
            reasons.add(0, notInCatalog(elsewhere));
        } else if (proofs.isEmpty()) {
            reasons.add("This slice has no specification. Bind a scenario or a test to it.");
        } else if (ids.isEmpty() && reasons.isEmpty()) {
            reasons.add("This slice has only pending specifications. Write one, or switch one on.");
        }
        return new RunOffer(List.copyOf(ids), reasons.isEmpty() ? null : String.join(" ", reasons));
    }

    private static String notInCatalog(Set<String> identities) {
        String first = "\"" + identities.iterator().next() + "\"";
        return identities.size() == 1
                ? first + " is not in this board's catalog. Run it in the build or application that has it."
                : first + " and " + (identities.size() - 1)
                        + " more are not in this board's catalog. Run them in the build or application that has them.";
    }

    RunOffer withoutTheRight() {
        return ids.isEmpty()
                ? this
                : new RunOffer(List.of(), "You may view runs, but not start them. Ask for the right to run.");
    }
}
