package dev.runboard.cli.review;

import dev.runboard.cli.client.ApiPath;
import dev.runboard.cli.client.BoardClient;
import dev.runboard.cli.client.BoardOptions;
import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.cli.words.ReviewWords;
import dev.runboard.cli.words.RunWords;
import dev.runboard.json.Json;
import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunSummary;
import dev.runboard.wire.ReviewList;
import dev.runboard.wire.ReviewRequest;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Classes a run that did not pass, or lists its reviews. */
@Command(
        name = "review",
        description = "Says why a run did not pass, or with no --as lists what has been said.",
        footer = {"  runboard review RUN --as product-bug --note 'The fee is charged twice'", "  runboard review RUN"})
public final class ReviewCommand implements Runnable {
    private static final String CLASSES = "product-bug, test-bug, environment or flaky";

    @Parameters(paramLabel = "RUN", description = "The run's id.")
    String id = "";

    @Option(names = "--as", paramLabel = "CLASS", description = "One of " + CLASSES + ".")
    @Nullable
    String verdict;

    @Option(names = "--note", paramLabel = "TEXT", description = "What you found, in up to 2,000 characters.")
    @Nullable
    String note;

    @Option(
            names = "--replace",
            paramLabel = "REVISION",
            description = "The review that yours replaces, if it has one.")
    @Nullable
    Integer replace;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Override
    public void run() {
        if (verdict != null) {
            review(classOf(verdict));
        } else if (note == null && replace == null) {
            options.connect()
                    .get(ApiPath.ofRun(id, "/reviews"), ReviewList.class)
                    .print(ReviewWords::all);
        } else {
            throw new CommandFailure("A review needs its class. Add --as with " + CLASSES + ".");
        }
    }

    private void review(ReviewClass chosen) {
        BoardClient board = options.connect();
        if (replace == null) {
            requireFirst(board);
        }
        ReviewRequest request = new ReviewRequest(chosen, note, replace, null, System.getProperty("user.name"));
        board.put(ApiPath.ofRun(id, "/review"), Json.write(request), RunSummary.class)
                .print(run -> RunWords.inFull(run, board.pageOf(id)));
    }

    /** The board would refuse too, but could not name the option. */
    private void requireFirst(BoardClient board) {
        List<Review> earlier = board.get(ApiPath.ofRun(id, "/reviews"), ReviewList.class)
                .value()
                .reviews();
        if (!earlier.isEmpty()) {
            Review latest = earlier.get(earlier.size() - 1);
            throw new CommandFailure("Run " + id + " has a review already: " + ReviewWords.line(latest)
                    + "\nTo replace it, add --replace " + latest.revision() + ". It will stay readable.");
        }
    }

    /** It also takes a class as the API and the words spell it. */
    private static ReviewClass classOf(String given) {
        return Stream.of(ReviewClass.values())
                .filter(each -> each.name().replace("_", "").equalsIgnoreCase(given.replaceAll("[-_ ]", "")))
                .findAny()
                .orElseThrow(() -> new CommandFailure("--as is \"" + given + "\". Use " + CLASSES + "."));
    }
}
