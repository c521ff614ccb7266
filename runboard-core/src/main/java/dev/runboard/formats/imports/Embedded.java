package dev.runboard.formats.imports;

import dev.runboard.event.TestEvent.Attached;
import dev.runboard.model.Attachment;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Attachments whose bytes stand in the result file. */
final class Embedded {
    private Embedded() {}

    static byte[] decode(String base64) {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw Unreadable.damaged("an attachment is not valid base64");
        }
    }

    static Attached attach(RunDraft run, long test, @Nullable Long step, String name, String type, byte[] bytes) {
        String ending = Attachment.endingOf(type, ".bin");
        return run.attach(test, step, name, type, "attachment-" + run.newId() + ending, bytes);
    }
}
