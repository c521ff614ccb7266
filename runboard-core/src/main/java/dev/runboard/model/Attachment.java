package dev.runboard.model;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file that a test left.
 *
 * @param file its name below {@code api/runs/{id}/attachments/}
 */
public record Attachment(
        long id,
        long attempt,
        @Nullable Long step,
        long at,
        String name,
        @Nullable String mediaType,
        long size,
        String file)
        implements Entity {
    private static final Map<String, String> PICTURES = Map.of(
            "png", "image/png", "jpg", "image/jpeg", "jpeg", "image/jpeg", "gif", "image/gif", "webp", "image/webp");
    private static final Map<String, String> ENDINGS = Map.of(
            "image/png", ".png",
            "image/jpeg", ".jpg",
            "image/gif", ".gif",
            "image/webp", ".webp",
            "application/pdf", ".pdf",
            "application/json", ".json",
            "application/zip", ".zip",
            "text/plain", ".txt",
            "video/mp4", ".mp4",
            "video/webm", ".webm");

    /** The media type of a file that may be shown as an image, going by its ending. Null for any other. */
    public static @Nullable String pictureType(String file) {
        int dot = file.lastIndexOf('.');
        return dot < 0 ? null : PICTURES.get(file.substring(dot + 1));
    }

    /** How the name of a stored file of this type ends. */
    public static String endingOf(String mediaType, String otherwise) {
        return ENDINGS.getOrDefault(mediaType.replaceFirst(" *;.*", "").toLowerCase(Locale.ROOT), otherwise);
    }
}
