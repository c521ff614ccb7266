package dev.runboard.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent.RunOrphaned;
import dev.runboard.event.RunEvent.RunRevived;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.model.Review;
import dev.runboard.model.ReviewClass;
import dev.runboard.model.RunStatus;
import dev.runboard.model.RunSummary;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoordinatedRunsTest extends OnTwoSharers {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private RunStatus afterSeconds(int seconds) {
        soon().until(a.runs::catchUp);
        clock.advance(Duration.ofSeconds(seconds));
        a.runs.tend(PATIENCE);
        b.runs.tend(PATIENCE);
        return a.runs.summary("r").status();
    }

    @Test
    void theCoordinatorHearsWhatArrivesElsewhereAndOrphansOnce() {
        a.runs.coordinate(true);
        b.send("r", 1, OPENED);
        assertThat(afterSeconds(40)).isEqualTo(RunStatus.RUNNING);
        b.send("r", 2, declared(1));
        assertThat(afterSeconds(40)).isEqualTo(RunStatus.RUNNING);
        b.send("r", 3);
        assertThat(afterSeconds(40)).isEqualTo(RunStatus.RUNNING);

        b.runs.coordinate(true);
        soon().until(() -> afterSeconds(61) == RunStatus.ORPHANED);
        b.send("r", 3);
        a.send("r", 3);

        assertThat(a.events("r"))
                .map(event -> event.getClass().getSimpleName())
                .containsExactly("RunOpened", "TestDeclared", "RunOrphaned", "RunRevived");
    }

    @Test
    void neitherTheTimeBeforeATakeoverNorAnOutageIsSilence() throws IOException {
        b.send("r", 1, OPENED);
        assertThat(afterSeconds(600)).isEqualTo(RunStatus.RUNNING);
        try (Sharer starting = new Sharer(url, home.resolve("c"), clock)) {
            assertThat(starting.runs.summary("r").status()).isEqualTo(RunStatus.RUNNING);
        }
        a.runs.coordinate(true);
        assertThat(afterSeconds(40)).isEqualTo(RunStatus.RUNNING);

        a.line = Sharer.Line.CUT;
        a.runs.tend(PATIENCE);
        clock.advance(Duration.ofMinutes(10));
        assertThat(a.runs.catchUp()).isFalse();
        a.line = Sharer.Line.CLEAR;

        assertThat(afterSeconds(0)).isEqualTo(RunStatus.RUNNING);
        assertThat(afterSeconds(40)).isEqualTo(RunStatus.RUNNING);
        soon().until(() -> afterSeconds(21) == RunStatus.ORPHANED);
    }

    @Test
    void onlyTheCoordinatorEvictsAndAllSeeIt() {
        for (String id : List.of("r1", "r2", "r3")) {
            b.send(id, 1, OPENED, new RunSealed());
        }
        b.runs.tend(PATIENCE);
        assertThat(b.runs.onBoard().runs()).hasSize(3);

        a.runs.coordinate(true);

        soon().untilAsserted(() -> {
            a.runs.tend(PATIENCE);
            assertThat(b.runs.onBoard().runs()).hasSize(2);
        });
    }

    @Test
    void ageSparesWhatWasRevivedOrReviewedElsewhereAndItsDeletionsReachAll() throws IOException {
        for (String id : List.of("aged", "revived", "reviewed")) {
            b.send(id, 1, OPENED);
            b.runs.get(id).record(new RunOrphaned("Gone."));
            b.runs.archive().eject(b.runs.summary(id));
        }
        clock.advance(Duration.ofDays(2));
        b.runs.archive().deleteAged();
        assertThat(b.runs.find("aged")).isPresent();
        a.runs.coordinate(true);
        a.line = (name, call) -> {
            Object result = call.call();
            if (name.equals("ejectedBefore")) {
                b.runs.decisions()
                        .review("reviewed", (run, before) -> new Review(ReviewClass.FLAKY, "", "Alice", false, 1, 1));
            }
            return result;
        };
        Sharer.Line reviewing = a.line;
        a.line = (name, call) -> {
            if (name.equals("delete")) {
                b.send("revived", 2);
            }
            return reviewing.pass(name, call);
        };
        soon().until(() -> {
            a.runs.archive().deleteAged();
            return a.runs.find("aged").isEmpty();
        });

        for (Sharer replica : List.of(a, b)) {
            soon().untilAsserted(() -> assertThat(
                            replica.runs.newest(run -> true, 0, 9).runs())
                    .filteredOn(run -> run.live() != run.ejected())
                    .map(RunSummary::id)
                    .containsExactlyInAnyOrder("revived", "reviewed"));
        }
        assertThat(a.events("revived")).last().isInstanceOf(RunRevived.class);
    }
}
