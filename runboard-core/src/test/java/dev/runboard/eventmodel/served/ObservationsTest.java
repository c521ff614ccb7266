package dev.runboard.eventmodel.served;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.SliceTouches;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Changes;
import dev.runboard.model.Touch;
import dev.runboard.model.TouchKind;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObservationsTest {
    private static final String MODEL = """
            {'name':'Withdraw','kind':'command','commands':['Withdraw'],'emits':['Withdrawn','FeeCharged']},
            {'name':'Open','commands':['Open'],'emits':['Opened']},
            {'name':'Watch','kind':'automation','consumes':['Withdrawn'],'commands':['Flag'],'emits':[]},
            {'name':'Flag','kind':'command','commands':['Flag'],'emits':['Flagged']},
            {'name':'Notify','kind':'automation','consumes':['Withdrawn'],'emits':['Notified']},
            {'name':'Balance','kind':'view','consumes':['Withdrawn'],'commands':[],'emits':[]}""";

    private ModelBoard board;

    @BeforeEach
    void open(@TempDir Path home) {
        board = new ModelBoard(home);
        board.push("code", MODEL);
    }

    @AfterEach
    void close() {
        board.close();
    }

    @Test
    void anEventThatNoSpecificationSawIsADisagreementThatSurvivesARestart() {
        board.full()
                .declare("a.A#x", "withdraw")
                .passes("!Withdraw", "Withdrawn")
                .end();
        board.restart();

        assertThat(board.slice("Withdraw").hotspots()).singleElement().satisfies(hotspot -> {
            assertThat(hotspot.role()).isEqualTo(Role.EMITS);
            assertThat(hotspot.claims())
                    .containsExactly(
                            new Hotspot.Claim("code", List.of("Withdrawn", "FeeCharged"), List.of("FeeCharged")),
                            new Hotspot.Claim("bank tests", List.of("Withdrawn"), List.of()));
        });
    }

    @Test
    void soIsAnEventOrACommandThatTheCodeDoesNotDeclare() {
        board.full()
                .declare("a.A#x", "Open")
                .passes("!Open", "Opened", "Audited")
                .declare("a.A#y", "Flag")
                .passes("!Mark", "Flagged")
                .end();

        assertThat(board.hotspots())
                .containsExactly(
                        "Sources disagree about the events that it emits: code says Opened; bank tests saw Opened, Audited.",
                        "Sources disagree about its commands: code says Flag; bank tests saw Mark.");
    }

    @ParameterizedTest
    @CsvSource({
        "set-up in a Given, Withdraw, (!Other) (Happened) !Withdraw Withdrawn FeeCharged",
        "set-up in the test's body, Withdraw, !Open Opened Seeded !Withdraw Withdrawn FeeCharged",
        "set-up with no command, Withdraw, Opened Withdrawn FeeCharged",
        "a cascade through a command, Withdraw, !Withdraw Withdrawn !Flag Flagged Logged FeeCharged",
        "a cascade through a listener, Withdraw, !Withdraw Withdrawn Notified FeeCharged",
        "a command sent as an event, Withdraw, Withdraw Withdrawn Flag Flagged FeeCharged",
        "an automation's cause and effect, Watch, !Withdraw Withdrawn !Flag Flagged",
        "an automation's trigger, Notify, Withdrawn Notified",
        "a view's commands, Balance, !Anything Happened",
        "a bus that nobody watches, Withdraw, !Withdraw"
    })
    void thereIsNoFalseAlarmFrom(String what, String slice, String touches) {
        board.full().declare("a.A#x", slice).passes(touches.split(" ")).end();

        assertThat(board.slice(slice).specifications()).hasSize(1);
        assertThat(board.hotspots()).as(what).isEmpty();
    }

    @Test
    void nothingIsMissingUntilEverySpecificationHasPassedAndAFailedAttemptClaimsNothing() {
        board.full()
                .declare("a.A#x", "Withdraw")
                .fails("!Withdraw", "Exploded")
                .passes("!Withdraw", "Withdrawn")
                .declare("a.A#y", "Withdraw")
                .fails("!Withdraw", "Exploded")
                .end();
        assertThat(board.hotspots()).isEmpty();

        board.partial().declare("a.A#y", "Withdraw").passes("!Withdraw").end();
        assertThat(board.hotspots()).singleElement().asString().endsWith("bank tests saw Withdrawn.");

        board.partial()
                .declare("a.A#y", "Withdraw")
                .passes("!Withdraw", "FeeCharged")
                .end();
        assertThat(board.hotspots()).isEmpty();
    }

    @Test
    void nothingIsMissingWhileADocumentNamesATestThatWasNeverWatched() {
        board.push("design", "{'name':'Withdraw','specifications':['a.Fees#charged']}");
        board.full()
                .declare("a.A#x", "Withdraw")
                .passes("!Withdraw", "Withdrawn")
                .end();

        assertThat(board.hotspots()).isEmpty();
    }

    @Test
    void nothingIsMissingFromATestThatTouchedMoreThanIsKept() {
        String[] many = Stream.concat(
                        IntStream.range(0, 300).mapToObj(n -> "(Seeded" + n + ")"), Stream.of("FeeCharged"))
                .toArray(String[]::new);
        Build build = board.full()
                .declare("a.A#x", "Withdraw")
                .passes("!Withdraw", "Withdrawn")
                .declare("a.A#y", "Withdraw")
                .passes(many)
                .end();

        assertThat(board.hotspots()).isEmpty();
        long test =
                board.coverage(build.id).slices().get(0).specifications().get(1).test();
        assertThat(board.console
                        .get("/api/runs/" + build.id + "/changes?test=" + test, Changes.class)
                        .entities())
                .filteredOn(Touch.class::isInstance)
                .hasSize(200);
    }

    @Test
    void aSkippedSpecificationIsPendingUntilItRuns() {
        board.full().declare("a.A#x", "Balance").finish(AttemptStatus.SKIPPED).end();
        assertThat(board.hotspots()).containsExactly("The specification \"a.A#x\" is switched off: Not yet");

        board.partial().declare("a.A#x", "Balance").fails().end();
        assertThat(board.hotspots()).isEmpty();
    }

    @Test
    void aWantedSpecificationIsSettledByATestOfItsTitle() {
        board.push("design", "{'name':'Balance','pending':['Starts at zero','Goes down']}");
        board.full().declare("a.A#startsAtZero", "Balance").passes().end();

        assertThat(board.hotspots()).containsExactly("The specification \"Goes down\" is not written yet.");
    }

    @Test
    void aSlicesTouchesAreThoseOfEachLatestAttemptWithTheUndeclaredCalledOut() {
        Build build = board.full()
                .declare("a.A#x", "Withdraw")
                .fails("Exploded")
                .passes("(Opened)", "(Withdrawn)", "Withdraw", "Withdrawn", "Audited", "Audited")
                .end();

        SliceTouches touches =
                board.console.get("/api/event-model/touches?slice=withdraw&run=" + build.id, SliceTouches.class);

        assertThat(touches.tests().get(0).types())
                .extracting(type -> type.name(), type -> type.kind(), type -> type.acting(), type -> type.declared())
                .containsExactly(
                        tuple("Opened", TouchKind.EVENT, false, true),
                        tuple("Withdrawn", TouchKind.EVENT, true, true),
                        tuple("Withdraw", TouchKind.COMMAND, true, true),
                        tuple("Audited", TouchKind.EVENT, true, false));
        assertThat(board.console.firstDetail(build.id).entities())
                .filteredOn(Touch.class::isInstance)
                .extracting(touch -> ((Touch) touch).name())
                .containsExactly("Exploded", "Opened", "Withdrawn", "Withdraw", "Audited");
    }
}
