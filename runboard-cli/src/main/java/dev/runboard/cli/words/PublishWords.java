package dev.runboard.cli.words;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.model.Publication;
import dev.runboard.wire.PublishAnswer;
import dev.runboard.wire.PublishAnswers;
import dev.runboard.wire.PublishOutcome;
import java.net.URI;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Publications in words. */
public final class PublishWords {
    private PublishWords() {}

    /** A line for each run. A report's address is resolved against the board's mount. */
    public static String all(PublishAnswers answers, String mount) {
        return answers.runs().isEmpty()
                ? "No run is waiting to be published."
                : answers.runs().stream()
                        .map(answer -> SafeText.oneLine(answer.run()) + "  " + SafeText.oneLine(line(answer, mount)))
                        .collect(Collectors.joining("\n"));
    }

    private static String line(PublishAnswer answer, String mount) {
        Publication publication = answer.publication();
        if (publication == null) {
            return "refused: " + answer.reason();
        }
        return (answer.outcome() == PublishOutcome.PUBLISHED ? "already " : "") + of(publication, mount);
    }

    /** Empty if there is none. */
    static String of(@Nullable Publication publication, String mount) {
        if (publication == null) {
            return "";
        }
        String location = publication.location();
        return switch (publication.state()) {
            case PENDING -> "pending";
            case FAILED -> "failed: " + publication.problem();
            case PUBLISHED ->
                location == null
                        ? "published"
                        : "published: " + URI.create(mount + "/").resolve(location);
        };
    }
}
