package dev.runboard.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.catalog.Selection;
import dev.runboard.masking.Masking;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.ScheduleEntry;
import dev.runboard.wire.ScheduleListing;
import dev.runboard.wire.ScheduledScenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes the schedules to a reader, against the catalog as it is now. */
final class Listing {
    private final Policy policy;
    private final Eligibility eligibility;
    private final Ticker ticker;
    private final long now;
    private final Map<String, List<Schedule>> byScenario = new LinkedHashMap<>();

    Listing(Policy policy, Eligibility eligibility, Ticker ticker, long now) {
        this.policy = policy;
        this.eligibility = eligibility;
        this.ticker = ticker;
        this.now = now;
    }

    ScheduleListing of(List<Schedule> schedules, List<String> problems) {
        List<ScheduleEntry> entries = new ArrayList<>();
        schedules.stream()
                .sorted(Comparator.comparing(schedule -> schedule.times().frequency()))
                .forEachOrdered(schedule -> entries.add(entry(schedule)));
        entries.sort(Comparator.comparing((ScheduleEntry entry) -> requireNonNullElse(entry.next(), Long.MAX_VALUE))
                .thenComparing(ScheduleEntry::label));
        List<ScheduledScenario> scheduled = new ArrayList<>();
        byScenario.forEach((scenario, its) -> scheduled.add(new ScheduledScenario(
                scenario,
                its.get(0).times().frequency(),
                its.stream().map(Schedule::id).toList())));
        int total = eligibility.catalog().size();
        return new ScheduleListing(
                policy.settings().environment(),
                policy.whyNotFiring(),
                policy.whyReadOnly(),
                entries,
                scheduled,
                total,
                total - scheduled.size(),
                problems);
    }

    ScheduleEntry entry(Schedule schedule) {
        boolean here = policy.isHere(schedule);
        String problem = null;
        Map<String, String> shown =
                new LinkedHashMap<>(requireNonNullElse(schedule.work().parameters(), Map.of()));
        if (schedule.declaredAt() != null) {
            // Configuration may hold secrets, and only the catalog knows which values are.
            shown.replaceAll((name, value) -> Masking.MASK);
        }
        try {
            Selection selection = eligibility.check(schedule.work());
            shown.putAll(requireNonNullElse(selection.parameters(), Map.of()));
            for (String scenario : here ? Eligibility.unattended(selection) : List.<String>of()) {
                byScenario.computeIfAbsent(scenario, id -> new ArrayList<>()).add(schedule);
            }
        } catch (Refusal e) {
            problem = here ? problemOf(schedule, e) : null;
        }
        return new ScheduleEntry(
                schedule.id(),
                schedule.label(),
                schedule.work().withParameters(shown),
                schedule.times().timing(now),
                schedule.environment(),
                schedule.revision(),
                schedule.savedBy(),
                schedule.savedAt(),
                schedule.declaredAt(),
                policy.whyReadOnly(schedule),
                !here,
                problem,
                here ? ticker.next(schedule, now) : null,
                ticker.recent(schedule));
    }

    private static String problemOf(Schedule schedule, Refusal refusal) {
        String key = schedule.declaredAt() + (refusal.field() == null ? "" : "." + refusal.field());
        return (schedule.declaredAt() == null ? "" : key + ": ") + refusal.getMessage();
    }
}
