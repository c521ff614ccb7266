package dev.runboard.formats.imports;

import dev.runboard.model.FailureKind;
import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Tells a file's format by its content, and hands it to that format's importer. */
final class FileImporter {
    private final RunDraft run;
    private final boolean alone;

    /** {@code alone} says that the run is made of one file. */
    FileImporter(RunDraft run, boolean alone) {
        this.run = run;
        this.alone = alone;
    }

    /** Returns why the file was passed over, or null if it was read. */
    @Nullable
    String read(ResultFile file) {
        try {
            String cause = readIfResults(file);
            // Surefire's own name for a report: passing over one that a crash left empty would hide the crash.
            if (cause != null && (file.named() || file.name().matches("(.*[/\\\\])?TEST-[^/\\\\]*\\.xml"))) {
                throw Unreadable.invalid(cause, Unreadable.FORMATS).at(1, 0);
            }
            return cause;
        } catch (Unreadable e) {
            throw e.of(file.name());
        } catch (EOFException e) {
            throw Unreadable.truncated().of(file.name());
        } catch (IOException e) {
            throw Unreadable.damaged("it cannot be read (" + e.getMessage() + ")")
                    .of(file.name());
        }
    }

    private @Nullable String readIfResults(ResultFile file) throws IOException {
        JsonFormat format;
        try (FileText text = FileText.open(file, run)) {
            if (text.head().isEmpty()) {
                return "it is empty";
            }
            if (text.head().startsWith("<")) {
                return readXml(file, text);
            }
            if (file.name().endsWith(".xml") && text.head().contains("<testsuite")) {
                throw Unreadable.invalid(
                                "other text comes before the XML",
                                "Have the reporter write to a file, not to standard output.")
                        .at(1, 0);
            }
            if (!text.head().startsWith("{")) {
                return text.head().startsWith("[") && text.head().contains("\"elements\"")
                        ? "it is Cucumber's older JSON, not the output of its \"message\" plugin"
                        : "it is neither XML nor a JSON object";
            }
            try {
                format = JsonInput.read(text, JsonFormat::of).orElse(null);
            } catch (Unreadable e) {
                return passOver(e, file.named() || JsonFormat.isHintedAt(text.head()));
            }
        }
        if (format == null) {
            return "it is JSON, but of no format that holds results";
        }
        try (FileText text = FileText.open(file, run)) {
            JsonInput.read(text, json -> {
                switch (format) {
                    case CTRF -> new CtrfImporter(json, run, file.modifiedAt()).read();
                    case CUCUMBER -> new CucumberImporter(json, run).read();
                    case LOG -> new LogImporter(json, run, file, alone).read();
                }
                return format;
            });
        }
        return null;
    }

    private @Nullable String readXml(ResultFile file, FileText text) {
        XmlInput xml;
        try {
            xml = XmlInput.atRoot(text, run.xmlParsers());
        } catch (Unreadable e) {
            return passOver(e, file.named() || text.head().contains("<testsuite"));
        }
        if (xml.name().equals("failsafe-summary")) {
            return readFailsafeSummary(file, xml);
        }
        if (!xml.name().equals("testsuite") && !xml.name().equals("testsuites")) {
            return "its root element is <" + xml.name() + ">, not <testsuite> or <testsuites>";
        }
        try {
            new JUnitXmlImporter(xml, run, file.modifiedAt()).read();
        } catch (Unreadable e) {
            throw xml.placed(e);
        }
        return null;
    }

    /** A test JVM that died or ran out of time leaves no report of its class, and is told of only here. */
    private @Nullable String readFailsafeSummary(ResultFile file, XmlInput xml) {
        String trouble = "true".equals(xml.attribute("timeout")) ? "The tests ran out of time." : "";
        while (xml.nextChild(null)) {
            boolean isMessage = xml.name().equals("failureMessage");
            String text = xml.text();
            trouble = isMessage && !text.isBlank() ? text : trouble;
        }
        if (trouble.isEmpty()) {
            return "it only sums up other files";
        }
        run.fault("Failsafe", FoundAttempt.failure(FailureKind.ERROR, null, null, trouble), file.modifiedAt());
        return null;
    }

    private static String passOver(Unreadable trouble, boolean meantAsResults) {
        if (meantAsResults) {
            throw trouble;
        }
        return String.valueOf(trouble.getMessage());
    }
}
