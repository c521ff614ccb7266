package dev.runboard.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.RunEvent.RunStarted;
import dev.runboard.event.TestEvent.Attached;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.AttemptStarted;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.RunStatus;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StoreTroubleTest extends OnTwoSharers {
    private static void pass(EventSink sink, long test) {
        sink.emit(declared(test));
        sink.emit(new AttemptStarted(test));
        sink.emit(new AttemptFinished(test, AttemptStatus.PASSED, null, null, false));
    }

    private static void seal(Run run) {
        soon().ignoreException(Refusal.class).untilAsserted(() -> run.record(new RunSealed()));
    }

    @Test
    void aShortOutageLosesNothingOfALocalRunAndShowsNothingThatIsNotStored() {
        Run run = executingOnA();
        EventSink sink = run.sink("scenarios");
        Thread step = Thread.currentThread();
        Set<Thread> callers = ConcurrentHashMap.newKeySet();
        a.line = (name, call) -> {
            callers.add(Thread.currentThread());
            return Sharer.Line.CUT.pass(name, call);
        };

        LongStream.rangeClosed(1, 100).forEach(test -> pass(sink, test));
        sink.attach(new Attached(100, null, "receipt", null, 0, "receipt.bin"), new byte[] {1, 2, -1});

        assertThat(callers).doesNotContain(step);
        assertThatThrownBy(() -> run.record(new RunSealed())).hasMessageContaining("The line is cut.");
        assertThat(a.runs.summary(run.id()).counts().total()).isZero();
        AtomicInteger appends = new AtomicInteger();
        a.line = (name, call) -> {
            appends.addAndGet(name.equals("append") ? 1 : 0);
            return call.call();
        };
        seal(run);
        assertThat(appends).hasValue(3);
        assertThat(b.events(run.id())).hasSize(304);
        assertThat(b.runs.summary(run.id()).status()).isEqualTo(RunStatus.PASSED);
        assertThat(b.runs.attachment(run.id(), "receipt.bin")).containsExactly(1, 2, -1);
    }

    @Test
    void eventsWaitForADiskToHaveRoomAgain() throws IOException {
        try (Sharer files = new Sharer(null, home.resolve("files"), clock)) {
            Run run = files.runs.open(new RunOpened("shop", null, null, true));
            EventSink sink = run.sink("scenarios");
            files.line = (name, call) -> {
                throw new IOException("No space left on device");
            };
            pass(sink, 1);
            assertThat(run.cursor()).isEqualTo(1);

            files.line = Sharer.Line.CLEAR;

            soon().until(() -> run.cursor() == 4);
            run.record(new RunSealed());
            assertThat(run.summary().status()).isEqualTo(RunStatus.PASSED);
        }
    }

    @Test
    void whatALongOutageDropsIsCountedEvenAtTheVeryEnd() {
        Run run = executingOnA();
        EventSink sink = run.sink("scenarios");
        pass(sink, 1);
        run.flush();
        a.line = Sharer.Line.CUT;
        sink.emit(Logged.warning(1, null, "first"));
        run.tryToFlush();

        byte[] notText = new byte[(int) Backlog.MOST_BYTES];
        notText[0] = -1;
        sink.attach(new Attached(1, null, "dump", null, 0, "dump.bin"), notText);
        sink.emit(Logged.warning(1, null, "dropped"));
        sink.emit(Logged.warning(1, null, "dropped too"));
        a.line = Sharer.Line.CLEAR;
        seal(run);

        assertThat(run.summary().status()).isEqualTo(RunStatus.INCONCLUSIVE);
        assertThat(run.summary().reason()).isEqualTo("Events were lost: 2.");
    }

    @Test
    void aWriteThatWasStoredThoughItFailedIsNotDoubled() {
        Run run = a.runs.open(new RunOpened("shop", null, null, true));
        a.send("r", 1, OPENED);
        a.line = (name, call) -> {
            if (name.equals("append")) {
                call.call();
            }
            throw new StoreFault("The answer was lost.", null);
        };
        assertThatThrownBy(() -> run.record(new RunStarted("a"))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> a.send("r", 2, declared(1))).isInstanceOf(Refusal.class);
        a.line = Sharer.Line.CLEAR;

        run.record(new RunStarted("a"));

        assertThat(a.send("r", 2, declared(1), declared(2)).accepted()).isEqualTo(1);
        assertThat(b.events(run.id())).hasSize(2);
        assertThat(b.events("r")).containsExactly(OPENED, declared(1), declared(2));
    }

    @Test
    void aStaleHolderCannotTurnItsOrphanGreenOrLive() {
        Run run = executingOnA();
        EventSink sink = run.sink("scenarios");
        pass(sink, 1);
        run.flush();
        a.line = Sharer.Line.CUT;
        b.runs.catchUp(run.id());
        b.runs.orphan(run.id(), "Its replica died.");
        b.runs.orphan(run.id(), "Its replica died again.");
        pass(sink, 2);
        a.line = Sharer.Line.CLEAR;

        seal(run);

        assertThat(b.events(run.id())).hasSize(6);
        assertThat(run.summary()).isEqualTo(b.runs.summary(run.id()));
        assertThat(run.summary().status()).isEqualTo(RunStatus.ORPHANED);
    }

    @Test
    void aWriteThatHangsHoldsUpNeitherReadersNorOtherRuns() {
        a.send("slow", 1, OPENED, declared(1));
        CompletableFuture<Boolean> hanging = new CompletableFuture<>();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        a.line = (name, call) -> {
            if (name.equals("append") && hanging.complete(true)) {
                released.get(60, TimeUnit.SECONDS);
            }
            return call.call();
        };
        CompletableFuture<?> write =
                CompletableFuture.runAsync(() -> a.send("slow", 3, declared(2)), work -> new Thread(work).start());
        hanging.join();
        b.send("slow", 3, declared(2));
        b.send("other", 1, OPENED);

        assertThat(a.runs.summary("other").live()).isTrue();
        assertThat(a.runs.onBoard().runs()).hasSize(2);
        assertThat(a.runs.view("slow").changes(2L, 0).cursor()).isEqualTo(2);

        assertThat(write).isNotDone();
        released.complete(true);
        write.join();
        assertThat(a.events("slow")).hasSize(3);
    }

    @Test
    void inAnOutageMemoryAnswersAndWhatItLacksIsNotCalledUnknown() {
        b.send("r", 1, OPENED, declared(1));
        assertThat(a.runs.summary("r").live()).isTrue();
        a.line = Sharer.Line.CUT;
        b.send("new", 1, OPENED);
        long cursor = b.send("r", 3, declared(2)).cursor();

        assertThat(a.runs.catchUp()).isFalse();
        assertThat(a.runs.view("r").changes(null, 0).summary().counts().total()).isEqualTo(1);
        assertThatThrownBy(() -> a.runs.summary("new")).hasMessageContaining("the database is away");
        assertThatThrownBy(() -> a.runs.view("r").changes(null, cursor)).hasMessageContaining("the database is away");

        a.line = Sharer.Line.CLEAR;
        assertThat(a.runs.view("r").changes(null, cursor).reset()).isFalse();
        assertThat(a.runs.summary("new").live()).isTrue();
    }
}
