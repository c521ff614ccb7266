package dev.runboard.http;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Set;

/** Serves a test's file so that it cannot run in the host's origin: as a picture, as plain text, or as a download. */
final class AttachmentAnswer {
    private static final Map<String, String> PICTURES = Map.of(
            "png", "image/png", "jpg", "image/jpeg", "jpeg", "image/jpeg", "gif", "image/gif", "webp", "image/webp");
    private static final Set<String> TEXTS = Set.of("txt", "log", "json", "xml", "csv", "md", "yaml", "yml");

    private AttachmentAnswer() {}

    static Response of(String file, byte[] content) {
        String ending = file.substring(file.lastIndexOf('.') + 1);
        String type = TEXTS.contains(ending) ? "text/plain;charset=UTF-8" : PICTURES.get(ending);
        return Response.bytes(200, requireNonNullElse(type, "application/octet-stream"), content)
                .with("Content-Disposition", type == null ? "attachment" : "inline")
                .with("Content-Security-Policy", "default-src 'none'; sandbox");
    }
}
