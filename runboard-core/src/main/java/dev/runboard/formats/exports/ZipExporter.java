package dev.runboard.formats.exports;

import dev.runboard.event.TestEvent.Attached;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the run's log with its attachments, laid out as an import reads them. */
final class ZipExporter {
    private ZipExporter() {}

    static void write(ReducedRun run, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
        zip.putNextEntry(new ZipEntry("run.ndjson"));
        OutputStream log = new BufferedOutputStream(zip, 1 << 15);
        LogExporter.write(run, log);
        log.flush();
        Set<String> files = new LinkedHashSet<>();
        run.forEachEvent(line -> {
            if (line.event() instanceof Attached attached) {
                files.add(attached.file());
            }
        });
        for (String file : files) {
            Optional<byte[]> content = run.log().attachments().apply(file);
            if (content.isPresent()) {
                zip.putNextEntry(new ZipEntry("attachments/" + file));
                zip.write(content.get());
            }
        }
        // Only now, so that an export which broke off is no valid zip. Closing would close the caller's stream.
        zip.finish();
    }
}
