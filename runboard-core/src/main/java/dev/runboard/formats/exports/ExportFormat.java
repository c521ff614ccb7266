package dev.runboard.formats.exports;

import dev.runboard.formats.report.HtmlReport;
import dev.runboard.model.RunSummary;
import dev.runboard.trouble.Refusal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The formats that a run can be written in. */
public enum ExportFormat {
    CTRF("ctrf", "application/json", ".ctrf.json", CtrfExporter::write),
    JUNIT("junit", "application/xml", ".junit.xml", JUnitXmlExporter::write),
    NDJSON("ndjson", "application/x-ndjson", ".ndjson", LogExporter::write),
    ZIP("zip", "application/zip", ".zip", ZipExporter::write),
    HTML("html", "text/html;charset=UTF-8", ".html", (run, out) -> HtmlReport.write(run.log(), out, Runnable::run));

    @FunctionalInterface
    private interface Exporter {
        void write(ReducedRun run, OutputStream out) throws IOException;
    }

    private final String key;
    private final String mediaType;
    private final String ending;

    @SuppressWarnings("ImmutableEnumChecker") // a static method
    private final Exporter exporter;

    ExportFormat(String key, String mediaType, String ending, Exporter exporter) {
        this.key = key;
        this.mediaType = mediaType;
        this.ending = ending;
        this.exporter = exporter;
    }

    /** Throws a {@link Refusal} that lists the formats if there is none of this name. */
    public static ExportFormat named(String key) {
        for (ExportFormat format : values()) {
            if (format.key.equals(key)) {
                return format;
            }
        }
        String keys = Stream.of(values()).map(format -> format.key).collect(Collectors.joining(", "));
        throw new Refusal(Refusal.Kind.INVALID, "There is no format \"" + key + "\". Use one of " + keys + ".");
    }

    public String mediaType() {
        return mediaType;
    }

    /** The suite and the run's id, in characters that any file system and any header take. */
    public String fileName(RunSummary run) {
        String suite = run.suite().replaceAll("[^A-Za-z0-9_]+", "-");
        suite = suite.substring(0, Math.min(60, suite.length())).replaceAll("^-|-$", "");
        return (suite.isEmpty() ? "run" : suite) + "-" + run.id() + ending;
    }

    /** Writes in pieces of some kilobytes, and leaves the stream open. */
    public void write(ReducedRun run, OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, 1 << 15);
        exporter.write(run, buffered);
        buffered.flush();
    }
}
