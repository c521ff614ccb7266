package dev.runboard.formats.imports;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes result files as a zip that reads as the same run: in their order, each with the attachments that it names. */
final class Bundle {
    private final Map<ResultFile, Map<String, ResultFile.Bytes>> attachments = new LinkedHashMap<>();

    /** The same file, which notes the attachments that its reader finds. */
    ResultFile watch(ResultFile file) {
        Map<String, ResultFile.Bytes> found = new HashMap<>();
        attachments.put(file, found);
        return new ResultFile(file.name(), file.named(), file.modifiedAt(), file.bytes(), name -> {
            Optional<ResultFile.Bytes> bytes = file.attachments().apply(name);
            bytes.ifPresent(present -> found.put(name, present));
            return bytes;
        });
    }

    void leaveOut(ResultFile file) {
        attachments.remove(file);
    }

    void write(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            int number = 0;
            for (Map.Entry<ResultFile, Map<String, ResultFile.Bytes>> file : attachments.entrySet()) {
                String folder = String.format(Locale.ROOT, "%06d/", number++);
                // A format is told by content; the ending only marks the folder beside it as one of attachments.
                add(zip, folder + "results.ndjson", file.getKey().bytes());
                for (Map.Entry<String, ResultFile.Bytes> attached :
                        file.getValue().entrySet()) {
                    add(zip, folder + "attachments/" + attached.getKey(), attached.getValue());
                }
            }
        }
    }

    private static void add(ZipOutputStream zip, String name, ResultFile.Bytes bytes) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        try (InputStream in = bytes.open()) {
            in.transferTo(zip);
        }
    }
}
