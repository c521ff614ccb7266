package dev.runboard.store;

import static dev.runboard.store.Bytes.append;
import static dev.runboard.store.Bytes.beat;
import static dev.runboard.store.Bytes.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.event.Envelope;
import dev.runboard.json.Json;
import dev.runboard.model.RunSummary;
import dev.runboard.outline.OutlineHead;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every kind of store must do. */
abstract class StoreContract {
    static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");

    @TempDir
    Path home;

    Store store;
    RunStore runs;

    /** The same board again, if it was open before. */
    abstract Store open(String board) throws IOException;

    @BeforeEach
    void openTheStore() throws IOException {
        store = open("shop");
        runs = store.runs();
    }

    @AfterEach
    void closeTheStore() throws IOException {
        store.close();
    }

    private StoredRun theRun() throws IOException {
        assertThat(runs.list().runs()).hasSize(1);
        return runs.list().runs().get(0);
    }

    @Test
    void aLogIsTheBytesThatWereAppendedAndOutlivesTheStore() throws IOException {
        long first = append(runs, "a", 0, "one \0 é\n");
        long end = append(runs, "a", first, "two\n");
        store.close();
        openTheStore();

        assertThat(Bytes.log(runs, "a", 0)).isEqualTo("one \0 é\ntwo\n");
        assertThat(Bytes.log(runs, "a", first)).isEqualTo("two\n");
        assertThat(Bytes.log(runs, "a", end)).isEmpty();
        assertThat(Bytes.log(runs, "unknown", 0)).isEmpty();
        assertThat(theRun()).isEqualTo(new StoredRun("a", end, null, false, false));
    }

    @Test
    void aWriterThatComesSecondIsToldSoAndCatchesUp() throws IOException {
        RunLog one = new RunLog(runs.log("a"));
        RunLog other = new RunLog(runs.log("a"));
        List<Long> seen = new ArrayList<>();
        one.append(List.of(beat(1), beat(2)));

        assertThatThrownBy(() -> other.append(List.of(beat(1)))).isInstanceOf(LogMoved.class);
        other.catchUp(event -> seen.add(event.seq()));
        other.append(List.of(beat(3)));
        assertThatThrownBy(() -> one.append(List.of(beat(3)))).isInstanceOf(LogMoved.class);
        one.catchUp(event -> seen.add(event.seq()));
        one.append(List.of(beat(4)));

        assertThat(seen).containsExactly(1L, 2L, 3L);
        assertThat(one.read(new long[] {1, 3, 4})).extracting(Envelope::seq).containsExactly(1L, 3L, 4L);
        one.release();
        other.release();
    }

    @Test
    void aLogOfManyPagesIsReadWholeAndInSlices() throws IOException {
        Random random = new Random(10);
        StringBuilder whole = new StringBuilder();
        for (int size : new int[] {10, 65_535, 65_536, 1_500_000, 1, 700_000}) {
            StringBuilder batch = new StringBuilder();
            random.ints(size, 'a', 'z').forEach(batch::appendCodePoint);
            append(runs, "a", whole.length(), batch + "\n");
            whole.append(batch).append('\n');
        }
        long[] places = {0, 5, 1, 70_000, 0, 1, 61_000, 100, 3000, 1_200_000, 2, 9, 900_000, 1000};
        List<String> expected = new ArrayList<>();
        for (int i = 0, at = 0; i < places.length; i += 2) {
            int start = at + (int) places[i];
            at = start + (int) places[i + 1];
            expected.add(whole.substring(start, at));
        }

        assertThat(Bytes.log(runs, "a", 7)).isEqualTo(whole.substring(7));
        assertThat(runs.log("a").slices(places)).map(Bytes::text).isEqualTo(expected);
        assertThatThrownBy(() -> runs.log("a").slices(new long[] {whole.length() - 1, 2}))
                .hasMessageContaining("shorter than it was");
    }

    @Test
    void whatWasDerivedFromALogHoldsOnlyUntilItGrows() throws IOException {
        LogBytes log = runs.log("a");
        log.append(0, Bytes.lines("one\n"));
        StoredOutline outline = new StoredOutline(runs, "a");
        OutlineHead head = new OutlineHead(Json.read(Bytes.summary("a"), RunSummary.class), 7, List.of());
        StoredOutline.Draft late = outline.draft(head, 4);
        assertThat(runs.saveSummary("a", 4, Bytes.summary("a"))).isTrue();
        assertThat(runs.markEjected("a", 4, NOON)).isTrue();
        runs.saveContents("a", 4, Bytes.of("contents"));
        outline.draft(head, 4).save();
        assertThat(theRun()).isEqualTo(new StoredRun("a", 4, head.summary(), true, false));
        assertThat(runs.contents("a").map(Bytes::text)).contains("contents");
        assertThat(outline.cursor()).isEqualTo(7);

        log.append(4, Bytes.lines("two\n"));
        log.release();
        assertThat(runs.saveSummary("a", 4, Bytes.summary("a"))).isFalse();
        assertThat(runs.markEjected("a", 4, NOON)).isFalse();
        runs.saveContents("a", 4, Bytes.of("stale"));

        assertThat(theRun()).isEqualTo(new StoredRun("a", 8, null, false, false));
        assertThat(runs.contents("a")).isEmpty();
        assertThatThrownBy(outline::cursor).isInstanceOf(IOException.class);

        outline.draft(new OutlineHead(head.summary(), 9, List.of()), 8).save();
        late.save();
        assertThat(outline.cursor()).isEqualTo(9);
    }

    @Test
    void anAttachmentIsWrittenOnceAndCountsTowardsTheRunsTotal() throws IOException {
        append(runs, "a", 0, "one\n");
        long most = 2 * AttachedFiles.BLOCK;

        assertThat(runs.attachments("a").add("x.png", Bytes.of("\0first"), most))
                .isTrue();
        assertThat(runs.attachments("a").add("x.png", Bytes.of("second"), most)).isTrue();
        assertThat(runs.attachments("a").add("y.txt", new byte[0], most)).isTrue();
        assertThat(runs.attachments("a").add("z.txt", new byte[1], most)).isFalse();

        assertThat(runs.attachments("a").read("x.png").map(Bytes::text)).contains("\0first");
        assertThat(runs.attachments("a").read("z.txt")).isEmpty();
    }

    @Test
    void onlyAnEjectedRunIsDeletedWithAllItHasAndItsIdIsFreeAgain() throws IOException {
        for (String id : List.of("a", "ab")) {
            append(runs, id, 0, "one\n");
            runs.attachments(id).add("x.png", Bytes.of("picture"), Long.MAX_VALUE);
            runs.saveOutline(id, 4, Map.of("part", Bytes.of("outline")));
        }
        runs.markEjected("a", 4, NOON);
        runs.markEjected("a", 4, NOON.plusSeconds(60));
        assertThat(runs.ejectedBefore(NOON)).isEmpty();
        assertThat(runs.ejectedBefore(NOON.plusSeconds(1))).containsExactly("a");

        assertThat(runs.delete(List.of("a", "ab"))).containsExactly("a");

        assertThat(theRun().id()).isEqualTo("ab");
        assertThat(Bytes.log(runs, "ab", 0)).isEqualTo("one\n");
        assertThat(runs.attachments("ab").read("x.png")).isPresent();
        assertThatThrownBy(() -> append(runs, "a", 4, "late\n")).isInstanceOf(LogMoved.class);
        append(runs, "a", 0, "new\n");
        assertThat(Bytes.log(runs, "a", 0)).isEqualTo("new\n");
        assertThat(runs.attachments("a").read("x.png")).isEmpty();
        assertThat(runs.outline("a", List.of("part")).parts()).isEmpty();
    }

    @Test
    void aDraftIsOutOfSightUntilItJoinsWhole() throws IOException {
        for (String id : List.of("dropped", "kept")) {
            Path source;
            try (Draft draft = runs.draft(id)) {
                source = Files.writeString(draft.source(), "upload");
                draft.log().append(List.of(beat(1)));
                draft.attachments().add("x.png", Bytes.of("picture"), Long.MAX_VALUE);
                runs.deleteDrafts();
                draft.log().append(List.of(beat(2)));
                assertThat(source).exists();
                assertThat(runs.list().runs()).isEmpty();
                assertThat(Bytes.log(runs, id, 0)).isEmpty();
                assertThat(runs.attachments(id).read("x.png")).isEmpty();
                if (id.equals("kept")) {
                    draft.commit();
                }
            }
            assertThat(source).doesNotExist();
        }

        assertThat(theRun().id()).isEqualTo("kept");
        assertThat(Bytes.log(runs, "kept", 0).lines()).hasSize(3);
        assertThat(runs.attachments("kept").read("x.png")).isPresent();
    }

    @Test
    void documentsAreReplacedListedSetAsideAndDeletedByKind() throws IOException {
        Documents plans = store.documents("plans");
        for (String name : List.of("b", "a", "c", "d")) {
            plans.write(name, Bytes.of("old"));
        }
        plans.write("a", Bytes.of("new \0"));
        plans.delete("c");
        plans.delete("never");
        assertThat(plans.setAside("d")).startsWith("d.");

        for (Documents view : List.of(plans, plans.snapshot())) {
            assertThat(view.names()).containsExactly("a", "b");
            assertThat(text(view.read("a").orElseThrow())).isEqualTo("new \0");
            assertThat(view.read("d")).isEmpty();
        }
        assertThat(store.documents("schedules").names()).isEmpty();
    }

    @Test
    void anInterruptBreaksNothingAndIsNotLost() throws IOException {
        Thread.currentThread().interrupt();
        try {
            append(runs, "a", 0, "one\n");
            store.documents("plans").write("a", Bytes.of("plan"));

            assertThat(Bytes.log(runs, "a", 0)).isEqualTo("one\n");
            assertThat(store.documents("plans").read("a")).isPresent();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void twoBoardsShareNothingThoughTheyUseTheSameNames() throws IOException {
        append(runs, "a", 0, "ours\n");
        runs.markEjected("a", 5, NOON);
        runs.saveContents("a", 5, Bytes.of("ours"));
        runs.saveOutline("a", 5, Map.of("part", Bytes.of("ours")));
        runs.attachments("a").add("x.png", Bytes.of("ours"), Long.MAX_VALUE);
        store.documents("plans").write("a", Bytes.of("ours"));

        try (Store other = open("bank")) {
            RunStore theirs = other.runs();
            assertThat(theirs.list().runs()).isEmpty();
            assertThat(theirs.ejectedBefore(NOON.plusSeconds(1))).isEmpty();
            assertThat(other.documents("plans").snapshot().names()).isEmpty();
            append(theirs, "a", 0, "them\n");
            assertThat(Bytes.log(theirs, "a", 0)).isEqualTo("them\n");
            assertThat(theirs.contents("a")).isEmpty();
            assertThat(theirs.outline("a", List.of("part")).parts()).isEmpty();
            assertThat(theirs.attachments("a").read("x.png")).isEmpty();
            theirs.markEjected("a", 5, NOON);
            assertThat(theirs.delete(List.of("a"))).containsExactly("a");
            other.documents("plans").delete("a");
        }

        assertThat(Bytes.log(runs, "a", 0)).isEqualTo("ours\n");
        assertThat(runs.outline("a", List.of("part")).parts()).containsOnlyKeys("part");
        assertThat(runs.attachments("a").read("x.png")).isPresent();
        assertThat(store.documents("plans").read("a")).isPresent();
    }
}
