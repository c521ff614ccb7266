package dev.runboard.formats.report;

import dev.runboard.model.Changes;
import dev.runboard.outline.OutlineChunk;
import dev.runboard.recording.Pace;
import dev.runboard.reducer.RunReducer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The outline's changes frame by frame, taken while the log is reduced, and held packed until their turn comes. */
final class Frames implements Pace.FrameEnd {
    private static final int ENTITIES_PER_BLOCK = 4_000;

    private final RunReducer run;
    private final Blocks blocks;
    private final List<Long> cursors = new ArrayList<>();
    private final List<CompletableFuture<byte[]>> packed = new ArrayList<>();
    private List<Supplier<ReportFrame>> open = new ArrayList<>();
    private int entities;
    private long cursor;
    private long clock;

    Frames(RunReducer run, Blocks blocks) {
        this.run = run;
        this.blocks = blocks;
    }

    @Override
    public void reached(long at, long clock) {
        Changes changes = run.outlineChanges(cursor, Integer.MAX_VALUE);
        open.add(() -> new ReportFrame(at, clock, OutlineChunk.of(changes), changes.removed()));
        this.clock = clock;
        cursor = changes.cursor();
        cursors.add(cursor);
        entities += changes.entities().size() + 1;
        if (entities >= ENTITIES_PER_BLOCK) {
            closeBlock();
        }
    }

    void closeBlock() {
        List<Supplier<ReportFrame>> frames = open;
        if (!frames.isEmpty()) {
            packed.add(blocks.pack(() -> frames.stream().map(Supplier::get).toList()));
        }
        open = new ArrayList<>();
        entities = 0;
    }

    /** The sequence number of each frame's last event. */
    long[] ends() {
        return cursors.stream().mapToLong(Long::longValue).toArray();
    }

    long lastClock() {
        return clock;
    }

    List<CompletableFuture<byte[]>> packed() {
        return packed;
    }
}
