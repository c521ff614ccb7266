package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.Checkout;
import dev.runboard.model.Counts;
import dev.runboard.model.Publication;
import dev.runboard.model.Release;
import dev.runboard.model.RunSummary;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Run summaries in words. */
public final class RunWords {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    private RunWords() {}

    public static String table(List<RunSummary> runs) {
        Table table = new Table("ID", "SUITE", "STATUS", "STARTED", "TOOK", "TESTS");
        for (RunSummary run : runs) {
            table.add(run.id(), run.suite(), label(run.status()), started(run), took(run), counts(run));
        }
        return table.toString();
    }

    public static String headline(RunSummary run) {
        return SafeText.oneLine(run.suite()) + ": " + label(run.status()) + " (" + counts(run) + ")"
                + (run.reason() == null ? "" : ". " + SafeText.oneLine(run.reason()))
                + (lacksModules(run) ? ". " + caveat(run) : "");
    }

    private static boolean lacksModules(RunSummary run) {
        return run.caveat() != null && run.caveat().silent() > 0;
    }

    private static String caveat(RunSummary run) {
        return run.caveat() == null ? "" : SafeText.oneLine(run.caveat().text());
    }

    /** The headline, and below it all that is known of the run. */
    public static String inFull(RunSummary run, String page) {
        StringBuilder words = new StringBuilder(headline(run)).append('\n');
        Map<String, String> facts = facts(run);
        facts.put("Build", lacksModules(run) ? "" : caveat(run));
        facts.put("First failure", SafeText.oneLine(run.firstFailure()));
        facts.put("Review", ReviewWords.of(run.standing()));
        Publication publication = run.standing() == null ? null : run.standing().publication();
        facts.put("Report", SafeText.oneLine(PublishWords.of(publication, page.replaceFirst("/runs/[^/]+$", ""))));
        facts.put("Page", page);
        facts.forEach((name, value) -> words.append(value.isEmpty() ? "" : "  %-15s%s\n".formatted(name, value)));
        return words.toString();
    }

    /** What is unknown is empty. */
    static Map<String, String> facts(RunSummary run) {
        Checkout checkout = requireNonNullElse(run.checkout(), new Checkout(null, null, null, null));
        Release release = requireNonNullElse(run.release(), new Release(null, null));
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Run", run.id());
        facts.put(run.startedAt() == null ? "Queued" : "Started", started(run));
        facts.put("Took", took(run));
        facts.put("Environment", joined(run.environment()));
        facts.put("Replica", joined(run.replica()));
        facts.put("Release", joined(release.version(), release.commit()));
        facts.put(
                "Checkout",
                joined(
                        checkout.repository(),
                        checkout.branch(),
                        checkout.commit(),
                        checkout.uncommitted() ? "with uncommitted changes" : null));
        facts.put("Tag", joined(run.tag()));
        facts.put(
                "Selection",
                joined(
                        (run.collection() == null && run.runner() == null) || run.origin() == null
                                ? null
                                : run.origin().label()));
        facts.put(
                "Runner",
                run.runner() == null
                        ? ""
                        : joined(run.runner().id() + ",", label(run.runner().mode())));
        facts.put("Variant", joined(run.variant()));
        facts.put("Parameters", joined(values(run.parameters()).collect(Collectors.joining(", "))));
        return facts;
    }

    static Stream<String> values(@Nullable Map<String, String> parameters) {
        return Stream.ofNullable(parameters)
                .flatMap(all -> all.entrySet().stream())
                .map(each -> each.getKey() + " = " + each.getValue());
    }

    static String joined(@Nullable String... parts) {
        return SafeText.oneLine(Stream.of(parts).filter(Objects::nonNull).collect(Collectors.joining(" ")));
    }

    public static String counts(RunSummary run) {
        Counts counts = run.counts();
        String words = Stream.of(
                        counts.failed() + " failed",
                        run.faults() + " failed outside any test",
                        counts.passed() + " passed",
                        counts.passedOnRetry() + " passed on retry",
                        counts.skipped() + " skipped",
                        counts.running() + " running",
                        silentModules(run),
                        counts.noResult() + (run.live() ? " to come" : " with no result"))
                .filter(part -> !part.startsWith("0 "))
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "no tests" : words;
    }

    private static String silentModules(RunSummary run) {
        int silent = run.caveat() == null ? 0 : run.caveat().silent();
        return silent + (silent == 1 ? " module" : " modules") + " not heard from";
    }

    public static String label(Enum<?> status) {
        return status.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String started(RunSummary run) {
        return time(requireNonNullElse(run.startedAt(), run.openedAt()));
    }

    static String time(long epochMillis) {
        return TIME.format(Instant.ofEpochMilli(epochMillis).atZone(ZoneId.systemDefault()));
    }

    private static String took(RunSummary run) {
        return run.startedAt() == null || run.endedAt() == null
                ? ""
                : duration(run.endedAt() - run.startedAt() - run.pausedMillis());
    }

    static String duration(long millis) {
        if (millis < 1000) {
            return millis + " ms";
        }
        if (millis >= 3_600_000) {
            return millis / 3_600_000 + " h " + millis / 60_000 % 60 + " min";
        }
        return millis < 60_000
                ? String.format(Locale.ROOT, "%.1f s", millis / 1000.0)
                : millis / 60_000 + " min " + millis / 1000 % 60 + " s";
    }
}
