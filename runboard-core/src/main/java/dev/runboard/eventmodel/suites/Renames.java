package dev.runboard.eventmodel.suites;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Checkout;
import dev.runboard.runners.ConnectedRunner;
import dev.runboard.runs.Suite;
import java.util.List;

/**
 * Leaves out the specifications that a suite's runner no longer has, without waiting for a full run. To drop one wrongly
 * could turn its slice green, so only a runner that would have it counts: in the same checkout, built since the
 * specification last ran, and with its module. No runner has integration tests.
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
                && !Absences.isOfIntegrationTest(identity)
                && runners.stream().anyMatch(runner -> wouldHave(runner, known));
    }

    private static boolean wouldHave(ConnectedRunner runner, KnownSpecification known) {
        long builtAt =
                requireNonNullElse(runner.entry().builtAt(), runner.entry().startedAt());
        return builtAt >= known.asOf()
                && (known.module() == null || runner.roster().reaches(known.module()));
    }
}
