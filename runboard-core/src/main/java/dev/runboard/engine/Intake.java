package dev.runboard.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.capture.Text;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.model.Attachment;
import dev.runboard.scenario.Attaching;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Bounds the files that one step attaches and hands them to the run. What it cannot keep, it says on the step. */
final class Intake implements Attaching {
    static final int MOST_BYTES = 10 << 20;

    /** Masking text takes time, and the run waits for it. */
    private static final int MOST_CHARACTERS = 2_000_000;

    private static final int LONGEST_NAME = 200;
    private static final Pattern MEDIA_TYPE = Pattern.compile("[\\w.+-]{1,100}/[\\w.+-]{1,100}(?: *;[ -~]{0,200})?");
    private static final Pattern TEXTUAL = Pattern.compile(
            "(?i)(?:text/[^;]*|[^;]*[/+-](?:json|ndjson|xml|yaml|javascript|urlencoded|sql)) *(?:;.*)?");
    private static final Pattern CHARSET = Pattern.compile("(?i); *charset=\"?(\\w[\\w.:-]*)\"?");

    private final TestReport report;
    private final long step;
    private final BooleanSupplier admitted;

    /** {@code admitted} is asked once for each file, and says whether the step may record another. */
    Intake(TestReport report, long step, BooleanSupplier admitted) {
        this.report = report;
        this.step = step;
        this.admitted = admitted;
    }

    @Override
    public void attach(String name, String mediaType, byte[] content) {
        if (accepts(name, mediaType, content)) {
            take(name, mediaType, content, content.length);
        }
    }

    @Override
    public void attach(String name, String mediaType, String text) {
        if (accepts(name, mediaType, text)) {
            takeText(name, mediaType, text, false);
        }
    }

    @Override
    public void attach(String name, String mediaType, Path file) {
        if (!accepts(name, mediaType, file)) {
            return;
        }
        // Opening a pipe would wait for a writer.
        if (!Files.isRegularFile(file)) {
            refuse(name, "there is no file " + file.toAbsolutePath() + ".");
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(MOST_BYTES + 1);
            take(name, mediaType, head, Math.max(head.length, Files.size(file)));
        } catch (IOException | SecurityException e) {
            refuse(name, "it cannot be read (" + e + ").");
        }
    }

    /** For a file of which the sender has left out what lies beyond the limit. */
    void attachHead(String name, String mediaType, byte[] head, long size) {
        if (accepts(name, mediaType, head)) {
            take(name, mediaType, head, Math.max(size, head.length));
        }
    }

    private boolean accepts(String name, @Nullable String mediaType, @Nullable Object content) {
        if (!admitted.getAsBoolean()) {
            return false;
        }
        if (content == null) {
            refuse(name, "its content is null.");
            return false;
        }
        if (mediaType == null || !MEDIA_TYPE.matcher(mediaType).matches()) {
            refuse(name, "\"" + brief(mediaType) + "\" is no media type. Give one such as image/png or text/plain.");
            return false;
        }
        return true;
    }

    private void take(String name, String mediaType, byte[] head, long size) {
        if (TEXTUAL.matcher(mediaType).matches()) {
            // Decoded whatever is in it, since only well-formed text can be masked.
            String text = new String(head, 0, Math.min(head.length, MOST_BYTES), charsetOf(mediaType));
            takeText(name, mediaType, text, size > Math.min(head.length, MOST_BYTES));
        } else if (size > MOST_BYTES) {
            refuse(
                    name,
                    String.format(Locale.ROOT, "it has %,d bytes, and the most is %d MB.", size, MOST_BYTES >> 20));
        } else {
            keep(name, mediaType, Attachment.endingOf(mediaType, ".bin"), head.clone());
        }
    }

    private void takeText(String name, String mediaType, String text, boolean lacksItsEnd) {
        String kept = text;
        if (lacksItsEnd || text.length() > MOST_CHARACTERS) {
            kept = Text.cut(text, Math.min(MOST_CHARACTERS, text.length() - 1))
                    .replaceFirst("\\(\\d+ more characters\\)\\z", "(the rest is left out)");
            warn(name, String.format(Locale.ROOT, "was cut: of a text, %,d characters are kept.", MOST_CHARACTERS));
        }
        String type = CHARSET.matcher(mediaType).replaceFirst(";charset=UTF-8");
        String ending = Attachment.endingOf(mediaType, ".txt");
        keep(name, type, Attachment.pictureType(ending) == null ? ending : ".txt", kept.getBytes(UTF_8));
    }

    private static Charset charsetOf(String mediaType) {
        Matcher named = CHARSET.matcher(mediaType);
        return named.find() && Charset.isSupported(named.group(1)) ? Charset.forName(named.group(1)) : UTF_8;
    }

    private void keep(String name, String mediaType, String ending, byte[] content) {
        String file = "step-" + UUID.randomUUID() + ending;
        report.attach(new Attached(report.test(), step, brief(name), mediaType, content.length, file), content);
    }

    private void refuse(String name, String why) {
        report.emit(Attached.notKept(report.test(), step, brief(name), why));
    }

    private void warn(String name, String what) {
        report.emit(TestEvent.Logged.warning(report.test(), step, "The attachment \"" + brief(name) + "\" " + what));
    }

    private static String brief(@Nullable String text) {
        return Text.cut(String.valueOf(text), LONGEST_NAME);
    }
}
