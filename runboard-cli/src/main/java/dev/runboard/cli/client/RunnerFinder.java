package dev.runboard.cli.client;

import dev.runboard.checkout.Checkouts;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.model.Checkout;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerList;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the resident runner that a user means by an id or a suite. */
public final class RunnerFinder {
    private RunnerFinder() {}

    public static RunnerEntry find(BoardClient board, String idOrSuite) {
        List<RunnerEntry> all =
                board.get(new ApiPath("runners"), RunnerList.class).value().runners();
        List<RunnerEntry> found =
                all.stream().filter(runner -> runner.id().equals(idOrSuite)).toList();
        if (found.isEmpty()) {
            found = all.stream()
                    .filter(runner -> runner.suite().equals(idOrSuite)
                            || runner.suiteKey().equals(idOrSuite))
                    .toList();
        }
        if (found.isEmpty()) {
            throw new CommandFailure("The board has no runner with the id or suite \"" + idOrSuite
                    + "\". \"runboard list-runners\" lists them, and \"runboard resident\" in a project starts one.");
        }
        // This checkout's runner is meant even if it is gone: another would test other code.
        found = narrow(narrow(found, RunnerFinder::isHere), runner -> runner.whyNot() == null);
        if (found.size() > 1) {
            throw new CommandFailure("\"" + idOrSuite + "\" has several runners: "
                    + found.stream().map(RunnerEntry::id).collect(Collectors.joining(", "))
                    + ". Name one by its id; \"runboard list-runners\" shows their checkouts.");
        }
        return found.get(0);
    }

    private static List<RunnerEntry> narrow(List<RunnerEntry> runners, Predicate<RunnerEntry> better) {
        return runners.stream().anyMatch(better)
                ? runners.stream().filter(better).toList()
                : runners;
    }

    private static boolean isHere(RunnerEntry runner) {
        return Checkouts.containing(Path.of("").toAbsolutePath())
                .filter(here -> Checkout.samePlace(here, runner.checkout()))
                .isPresent();
    }
}
