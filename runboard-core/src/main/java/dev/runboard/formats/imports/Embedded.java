package dev.runboard.formats.imports;

import dev.runboard.event.TestEvent.Attached;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Attachments whose bytes stand in the result file. */
final class Embedded {
    private static final Map<String, String> ENDINGS = Map.of(
            "image/png", ".png",
            "image/jpeg", ".jpg",
            "image/gif", ".gif",
            "image/webp", ".webp",
            "application/pdf", ".pdf",
            "application/json", ".json",
            "text/plain", ".txt",
            "video/mp4", ".mp4",
            "video/webm", ".webm");

    private Embedded() {}

    static byte[] decode(String base64) {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw Unreadable.damaged("an attachment is not valid base64");
        }
    }

    static Attached attach(RunDraft run, long test, @Nullable Long step, String name, String type, byte[] bytes) {
        String ending = ENDINGS.getOrDefault(type.replaceFirst(";.*", ""), ".bin");
        return run.attach(test, step, name, type, "attachment-" + run.newId() + ending, bytes);
    }
}
