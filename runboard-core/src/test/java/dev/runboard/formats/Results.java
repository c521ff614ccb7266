package dev.runboard.formats;

import dev.runboard.event.Envelope;
import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.formats.imports.ResultFiles;
import dev.runboard.formats.report.ReportedLog;
import dev.runboard.model.Attempt;
import dev.runboard.model.Changes;
import dev.runboard.model.Entity;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.reducer.RunReducer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A run that has been imported and reduced, to ask questions of. */
final class Results {
    final List<Envelope> log;
    final RunReducer reducer = RunReducer.whole("run");
    final Map<String, byte[]> attachments = new HashMap<>();
    final List<ResultFiles.PassedOver> passedOver = new ArrayList<>();

    Results(List<Envelope> log) {
        this.log = log;
        log.forEach(reducer::apply);
    }

    static Results of(Path... paths) {
        try (ResultFiles files = ResultFiles.at(List.of(paths))) {
            Map<String, byte[]> attachments = new HashMap<>();
            ResultFiles.Imported imported = files.read(attachments::put);
            Results results = new Results(imported.log());
            results.attachments.putAll(attachments);
            results.passedOver.addAll(imported.passedOver());
            return results;
        }
    }

    /** Single quotes stand for double ones. */
    static Results of(Path folder, String content) throws IOException {
        return of(write(folder.resolve("results.txt"), content));
    }

    static Path write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content.replace('\'', '"'));
    }

    byte[] export(ExportFormat format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(
                ReducedRun.of(ReportedLog.of("run", log, file -> Optional.ofNullable(attachments.get(file)))), out);
        return out.toByteArray();
    }

    Results through(ExportFormat format, Path folder) throws IOException {
        return of(Files.write(folder.resolve("exported"), export(format)));
    }

    RunSummary summary() {
        return reducer.summary();
    }

    <T extends Entity> List<T> outline(Class<T> type) {
        return only(type, reducer.outlineChanges(0, Integer.MAX_VALUE));
    }

    List<TestCase> tests() {
        return outline(TestCase.class);
    }

    <T extends Entity> List<T> detail(int test, Class<T> type) {
        return only(type, reducer.detailChanges(tests().get(test).id(), 0, Integer.MAX_VALUE));
    }

    List<String> messages(int test) {
        return detail(test, Attempt.class).stream()
                .map(attempt -> attempt.failure() == null
                        ? attempt.status().name()
                        : attempt.failure().message())
                .toList();
    }

    private static <T extends Entity> List<T> only(Class<T> type, Changes changes) {
        return changes.entities().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .sorted(Comparator.comparingLong(Entity::id))
                .toList();
    }
}
