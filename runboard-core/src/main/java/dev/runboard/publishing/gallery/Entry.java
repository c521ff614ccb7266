package dev.runboard.publishing.gallery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.runboard.history.Version;
import dev.runboard.json.Json;
import dev.runboard.json.MalformedJsonException;
import dev.runboard.model.Counts;
import dev.runboard.model.Required;
import dev.runboard.model.Review;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * What the gallery shows of a report. It travels in a comment at the report's end, so the reports alone are enough to
 * rebuild the gallery, and that comment marks a file as Runboard's.
 */
record Entry(
        String suite,
        RunStatus status,
        Counts counts,
        long at,
        @Nullable String version,
        @Nullable String branch,
        @Nullable Review review) {
    private static final String OPENING = "<!-- runboard-gallery-entry 1 ";
    private static final String CLOSING = " -->\n";
    private static final int LONGEST_TEXT = 200;

    /** Five texts, each character escaped to six bytes, in Base64. */
    private static final int LONGEST_COMMENT = 10_000;

    Entry {
        Required.field("suite", suite);
        Required.field("status", status);
        Required.field("counts", counts);
    }

    static Entry of(RunSummary run) {
        String version = Version.of(run);
        String branch = run.branch();
        Review review = run.standing() == null ? null : run.standing().review();
        return new Entry(
                cut(run.suite()),
                run.status(),
                run.counts(),
                run.openedAt(),
                version == null ? null : cut(version),
                branch == null ? null : cut(branch),
                review == null ? null : cut(review));
    }

    private static Review cut(Review review) {
        String by = review.by() == null ? null : cut(review.by());
        return new Review(review.verdict(), cut(review.note()), by, review.selfGiven(), review.at(), review.revision());
    }

    private static String cut(String text) {
        if (text.length() <= LONGEST_TEXT) {
            return text;
        }
        boolean inPair = Character.isLowSurrogate(text.charAt(LONGEST_TEXT));
        return text.substring(0, inPair ? LONGEST_TEXT - 1 : LONGEST_TEXT) + "…";
    }

    byte[] asComment() {
        return (OPENING + Base64.getEncoder().encodeToString(Json.write(this)) + CLOSING).getBytes(ISO_8859_1);
    }

    /** Null if the file is gone, cannot be read or is no published report. */
    static @Nullable Entry in(Path report) {
        if (!Shelf.isPlainFile(report)) {
            return null;
        }
        try (RandomAccessFile file = new RandomAccessFile(report.toFile(), "r")) {
            byte[] end = new byte[(int) Math.min(file.length(), LONGEST_COMMENT)];
            file.seek(file.length() - end.length);
            file.readFully(end);
            String text = new String(end, ISO_8859_1);
            int opening = text.lastIndexOf(OPENING);
            if (opening < 0 || !text.endsWith(CLOSING)) {
                return null;
            }
            String packed = text.substring(opening + OPENING.length(), text.length() - CLOSING.length());
            return Json.read(Base64.getDecoder().decode(packed), Entry.class);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | MalformedJsonException e) {
            return null;
        }
    }
}
