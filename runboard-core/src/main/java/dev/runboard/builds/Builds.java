package dev.runboard.builds;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.capture.Text;
import dev.runboard.masking.Masking;
import dev.runboard.model.Checkout;
import dev.runboard.runs.Suite;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.BuildEntry;
import dev.runboard.wire.BuildReport;
import dev.runboard.wire.BuildState;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The reports of those who are watching now. Nothing is stored, since each reporter keeps sending its latest. */
public final class Builds {
    /** How often a reporter sends its report again. */
    public static final Duration HEARTBEAT = Duration.ofSeconds(5);

    private static final Duration MOST_SILENCE = HEARTBEAT.multipliedBy(6);
    private static final int MOST_REPORTS = 200;
    private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");
    private static final List<BuildState> WORST_FIRST = List.of(BuildState.FAILED, BuildState.BUILDING, BuildState.OK);
    private static final Comparator<BuildEntry> MOST_TELLING = Comparator.comparing(
                    (BuildEntry entry) -> WORST_FIRST.indexOf(entry.state()))
            .thenComparing(entry -> !entry.reporter().equals("watch"));

    private record Heard(BuildReport report, long at) {}

    private record Place(String suiteKey, @Nullable String path) {}

    private final Masking masking;
    private final Clock clock;
    private final Map<String, Heard> reports = new TreeMap<>();

    public Builds(Masking masking, Clock clock) {
        this.masking = masking;
        this.clock = clock;
    }

    public BuildEntry put(String id, BuildReport given) {
        if (!ID.matcher(id).matches()) {
            throw new Refusal(Kind.INVALID, "A build's id is 1 to 64 letters, digits, - and _. Choose such an id.");
        }
        if (given.suite().isBlank()) {
            throw Refusal.ofField("suite", "\"suite\" is empty. Give the name that the suite's runs have.");
        }
        if (!List.of("watch", "resident").contains(given.reporter())) {
            throw Refusal.ofField(
                    "reporter",
                    "\"reporter\" is \"" + Text.cut(given.reporter(), 40) + "\". Use \"watch\" or \"resident\".");
        }
        BuildReport report = SafeReport.of(given, masking);
        keep(id, report);
        return entry(id, report);
    }

    private synchronized void keep(String id, BuildReport report) {
        if (current().size() >= MOST_REPORTS && !reports.containsKey(id)) {
            throw new Refusal(
                    Kind.BUSY, MOST_REPORTS + " builds are being reported already. Stop a watch that is not needed.");
        }
        reports.put(id, new Heard(report, clock.millis()));
    }

    public synchronized BuildReport report(String id) {
        Heard heard = current().get(id);
        if (heard == null) {
            throw new Refusal(
                    Kind.UNKNOWN,
                    "There is no build \"" + Text.cut(id, 64)
                            + "\": whatever reported it has stopped. api/board lists the current builds.");
        }
        return heard.report();
    }

    public synchronized void remove(String id) {
        reports.remove(id);
    }

    /** One for each suite and checkout, however many report on it. A heartbeat changes nothing here. */
    public synchronized List<BuildEntry> entries() {
        Map<Place, BuildEntry> entries = new LinkedHashMap<>();
        current().forEach((id, heard) -> {
            BuildEntry entry = entry(id, heard.report());
            Checkout checkout = entry.checkout();
            entries.merge(
                    new Place(entry.suiteKey(), checkout == null ? null : checkout.path()),
                    entry,
                    (one, other) -> MOST_TELLING.compare(one, other) <= 0 ? one : other);
        });
        return entries.values().stream()
                .sorted(Comparator.comparing(BuildEntry::suiteKey))
                .toList();
    }

    private Map<String, Heard> current() {
        long oldest = clock.millis() - MOST_SILENCE.toMillis();
        reports.values().removeIf(heard -> heard.at() < oldest);
        return reports;
    }

    private static BuildEntry entry(String id, BuildReport report) {
        return new BuildEntry(
                id,
                report.suite(),
                Suite.of(report.checkout(), report.suite()).key(),
                report.checkout(),
                report.state(),
                report.reporter(),
                report.endedAt(),
                report.builtAt(),
                report.errors().size() + requireNonNullElse(report.omittedErrors(), 0));
    }
}
