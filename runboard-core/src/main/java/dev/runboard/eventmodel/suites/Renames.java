package dev.runboard.eventmodel.suites;

import dev.runboard.model.Checkout;
import dev.runboard.runners.ConnectedRunner;
import dev.runboard.runs.Suite;
import java.util.List;

/**
 * Leaves out the specifications that a suite's runner no longer has, without waiting for a full run. To drop one wrongly
 * could turn its slice green, so only a runner that would have it counts: in the same checkout, built since the
 * specification last ran, with its module, and with no other reason to lack it.
 */
public final class Renames {
    private Renames() {}

    public static Ledger dropFrom(Ledger ledger, List<ConnectedRunner> connected) {
        Suite suite = new Suite(ledger.suite().repository(), ledger.suite().name());
        List<ConnectedRunner> own = connected.stream()
                .filter(runner -> runner.suite().equals(suite)
                        && Checkout.samePlace(runner.entry().checkout(), ledger.checkout()))
                .toList();
        if (own.isEmpty()) {
            return ledger;
        }
        List<KnownSpecification> kept = ledger.specifications().stream()
                .filter(known -> !isGone(known, own))
                .toList();
        return new Ledger(ledger.suite(), ledger.checkout(), ledger.at(), ledger.through(), ledger.fullAt(), kept);
    }

    private static boolean isGone(KnownSpecification known, List<ConnectedRunner> runners) {
        String identity = known.observed().identity();
        return runners.stream().noneMatch(runner -> runner.roster().has(identity))
                && runners.stream().anyMatch(runner -> wouldHave(runner, known));
    }

    private static boolean wouldHave(ConnectedRunner runner, KnownSpecification known) {
        Long builtAt = runner.entry().builtAt();
        return builtAt != null
                && builtAt >= known.asOf()
                && runner.roster().wouldList(known.observed().identity())
                && (known.module() == null || runner.roster().reaches(known.module()));
    }
}
