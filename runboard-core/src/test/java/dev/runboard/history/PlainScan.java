package dev.runboard.history;

import dev.runboard.model.PublicationState;
import dev.runboard.model.RunContents.Member;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import dev.runboard.model.Standing;
import dev.runboard.runs.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The history's rules, by looking at every run. */
record PlainScan(List<RunSummary> newestFirst, Map<String, List<Member>> contents, Map<String, String> query) {
    List<RunSummary> find(String list) {
        List<RunSummary> found = new ArrayList<>(newestFirst);
        found.removeIf(run -> !isIn(list, run)
                || !query.entrySet().stream().allMatch(asked -> passes(run, asked.getKey(), asked.getValue())));
        boolean descending = query.get("order").equals("desc");
        if (query.get("sort").equals("time")) {
            if (!descending) {
                Collections.reverse(found);
            }
        } else {
            found.sort(descending ? ascending().reversed() : ascending());
        }
        found.sort(Comparator.comparing(
                run -> run.live() ? 0 : query.get("sort").equals("duration") && run.startedAt() == null ? 2 : 1));
        return found;
    }

    private Comparator<RunSummary> ascending() {
        return switch (query.get("sort")) {
            case "duration" ->
                Comparator.comparing(
                        run -> run.live() || run.startedAt() == null ? 0 : run.endedAt() - run.startedAt());
            case "suite" ->
                Comparator.comparing(run -> List.of("ledger", "Shop", "shop").indexOf(run.suite()));
            case "status" ->
                Comparator.comparing(run -> "PASSED ORPHANED FAILED QUEUED RUNNING"
                        .indexOf(run.status().name()));
            default -> Comparator.comparing(run -> run.counts().failed());
        };
    }

    private static boolean isIn(String list, RunSummary run) {
        Standing standing = run.standing();
        return switch (list) {
            case "failures" -> run.status() == RunStatus.FAILED || run.status() == RunStatus.ORPHANED;
            case "unreviewed" ->
                Set.of(RunStatus.FAILED, RunStatus.ORPHANED, RunStatus.INCONCLUSIVE)
                                .contains(run.status())
                        && standing.review() == null;
            case "unpublished" ->
                (run.status() == RunStatus.PASSED || standing.review() != null)
                        && (standing.publication() == null
                                || standing.publication().state() != PublicationState.PUBLISHED);
            default -> true;
        };
    }

    private boolean passes(RunSummary run, String name, String value) {
        return switch (name) {
            case "suite" -> value.equals(run.suite());
            case "repository" -> value.equals(run.checkout().repository());
            case "branch" -> value.equals(run.checkout().branch());
            case "environment" -> value.equals(run.environment());
            case "tag" -> value.equals(run.tag());
            case "version" -> value.equals(version(run));
            case "status" ->
                value.equals("live") ? run.live() : run.status().name().equalsIgnoreCase(value);
            case "scenario", "variant" ->
                contents.get(run.id()).stream()
                        .anyMatch(
                                member -> allows("scenario", member.scenario()) && allows("variant", member.variant()));
            case "current" ->
                query.containsKey("version")
                        || version(run) == null
                        || version(run).equals(currentVersion(run));
            case "q" -> Stream.of(value.toLowerCase(Locale.ROOT).split(" ", -1)).allMatch(searchedText(run)::contains);
            default -> true;
        };
    }

    private String searchedText(RunSummary run) {
        StringBuilder text = new StringBuilder(run.id() + " " + String.join(" ", Words.of(run)));
        if (run.catalogued()) {
            contents.get(run.id())
                    .forEach(member ->
                            text.append(" " + member.scenario() + " " + Objects.toString(member.variant(), "")));
        }
        return text.toString().toLowerCase(Locale.ROOT);
    }

    private boolean allows(String filter, String value) {
        return !query.containsKey(filter) || query.get(filter).equals(value);
    }

    private String currentVersion(RunSummary of) {
        return newestFirst.stream()
                .filter(run -> Suite.of(run).equals(Suite.of(of))
                        && run.catalogued() == of.catalogued()
                        && Objects.equals(run.environment(), of.environment()))
                .map(PlainScan::version)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    private static String version(RunSummary run) {
        return run.release() == null ? run.checkout().commit() : run.release().version();
    }
}
