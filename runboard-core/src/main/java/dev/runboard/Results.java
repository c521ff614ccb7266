package dev.runboard;

import dev.runboard.formats.exports.ExportFormat;
import dev.runboard.formats.exports.ReducedRun;
import dev.runboard.formats.imports.ResultFiles;
import dev.runboard.formats.report.MaskedResults;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Converts result files, with no board. */
public final class Results {
    private Results() {}

    /**
     * Writes the files as one run, with secrets masked as the {@code runboard.mask.*} settings of this process say.
     *
     * @param filesOrFolders JUnit XML, CTRF, Cucumber Messages or Runboard's own exports
     * @param format {@code html}, {@code ctrf}, {@code junit}, {@code ndjson} or {@code zip}
     * @param out is left open
     * @throws IllegalArgumentException before anything is written, if the format is unknown or the files cannot be read
     *     as results
     */
    public static void convert(List<Path> filesOrFolders, String format, OutputStream out) throws IOException {
        ExportFormat wanted;
        MaskedResults results;
        try (ResultFiles files = ResultFiles.at(filesOrFolders)) {
            wanted = ExportFormat.named(format);
            results = MaskedResults.of(files);
        } catch (Refusal refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
        wanted.write(ReducedRun.of(results.log()), out);
    }
}
