package dev.runboard.http.api;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.http.Response;
import dev.runboard.model.Attachment;
import java.util.Set;

/** Serves a test's file so that it cannot run in the host's origin: as a picture, as plain text, or as a download. */
final class AttachmentAnswer {
    private static final Set<String> TEXTS = Set.of("txt", "log", "json", "xml", "csv", "md", "yaml", "yml");

    private AttachmentAnswer() {}

    static Response of(String file, byte[] content) {
        String ending = file.substring(file.lastIndexOf('.') + 1);
        String type = TEXTS.contains(ending) ? "text/plain;charset=UTF-8" : Attachment.pictureType(file);
        return Response.bytes(200, requireNonNullElse(type, "application/octet-stream"), content)
                .with("Content-Disposition", type == null ? "attachment" : "inline")
                .with("Content-Security-Policy", "default-src 'none'; sandbox");
    }
}
