package dev.runboard.publishing.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.model.RunSummary;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** The names of the gallery's files. A report's begins with its run's time, so that names alone give the order. */
final class Names {
    static final String STYLES = "runboard-gallery.css";

    /** The second is for a folder that has an index of its own. */
    static final List<String> HOMES = List.of("index.html", "runboard-gallery.html");

    private static final String PAGE = "until-";
    private static final Pattern REPORT = Pattern.compile("[0-9]{8}-[0-9]{9}-[\\w-]{0,40}-[0-9a-f]{12}\\.html");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final long LAST_TIME = Instant.parse("9999-12-31T00:00:00Z").toEpochMilli();

    private Names() {}

    /** @param board tells the runs of boards that share a folder apart */
    static String ofReport(String board, RunSummary run) {
        String suite = run.suite().replaceAll("\\W+", "-").replaceAll("^-|-$", "");
        Instant time = Instant.ofEpochMilli(Math.max(0, Math.min(LAST_TIME, run.openedAt())));
        return TIME.format(time) + "-" + suite.substring(0, Math.min(40, suite.length())) + "-"
                + digest(board + "\n" + run.id()).substring(0, 12) + ".html";
    }

    static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().replace("-", "");
    }

    static boolean isReport(String name) {
        return REPORT.matcher(name).matches();
    }

    static String ofPageEndingWith(String report) {
        return PAGE + report;
    }

    static boolean isOlderPage(String name) {
        return name.startsWith(PAGE) && isReport(name.substring(PAGE.length()));
    }

    /** Such as "2027-01-02 17:05". */
    static String minuteOf(String report) {
        return report.replaceFirst("(....)(..)(..)-(..)(..).*", "$1-$2-$3 $4:$5");
    }
}
