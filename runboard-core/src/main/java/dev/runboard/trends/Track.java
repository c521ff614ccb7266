package dev.runboard.trends;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Outcome;
import dev.runboard.triage.TestKey;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One test's results in one segment, newest first. They stay packed, as a question needs only a few of them whole. */
final class Track {
    /** A failure's message, kept for a test's latest failure in a segment. */
    record Remark(IndexedRun run, String message) {}

    /** The order is part of the file format. */
    private static final List<Outcome> OUTCOMES =
            List.of(Outcome.PASSED, Outcome.PASSED_ON_RETRY, Outcome.FAILED, Outcome.SKIPPED);

    private static final int NODE = Integer.BYTES;
    private static final int MILLIS = NODE + Long.BYTES;
    private static final int OUTCOME = MILLIS + Integer.BYTES;
    private static final int ROW = OUTCOME + 1;

    final TestKey key;
    private final String name;
    final @Nullable Remark remark;
    private final Segment segment;
    private final ByteBuffer rows;

    /** Reads what {@link #write} wrote. */
    Track(Segment segment, String identity, ByteBuffer in) {
        this.segment = segment;
        String variant = Fields.optionalText(in);
        int count = in.getInt();
        Map<String, String> parameters = count == 0 ? null : new LinkedHashMap<>();
        for (int i = 0; parameters != null && i < count; i++) {
            parameters.put(Fields.text(in), Fields.text(in));
        }
        key = new TestKey(identity, variant, parameters, in.getInt());
        name = Fields.text(in);
        String message = Fields.optionalText(in);
        IndexedRun remarkedIn = message == null ? null : segment.run(in.getInt());
        remark = message == null || remarkedIn == null ? null : new Remark(remarkedIn, message);
        rows = Fields.take(in, in.getInt() * ROW);
    }

    static void write(
            DataOutputStream out,
            String name,
            @Nullable Remark remark,
            List<Result> newestFirst,
            Map<String, Integer> places)
            throws IOException {
        TestKey key = newestFirst.get(0).key();
        Fields.write(out, key.variant());
        Map<String, String> parameters = requireNonNullElse(key.parameters(), Map.of());
        out.writeInt(parameters.size());
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            Fields.write(out, parameter.getKey());
            Fields.write(out, parameter.getValue());
        }
        out.writeInt(key.occurrence());
        Fields.write(out, name);
        Fields.write(out, remark == null ? null : remark.message());
        if (remark != null) {
            out.writeInt(requireNonNull(places.get(remark.run().id())));
        }
        ByteBuffer rows = ByteBuffer.allocate(newestFirst.size() * ROW);
        for (Result result : newestFirst) {
            rows.putInt(requireNonNull(places.get(result.run().id())))
                    .putLong(result.node())
                    .putInt(result.millis())
                    .put((byte) OUTCOMES.indexOf(result.outcome()));
        }
        out.writeInt(newestFirst.size());
        out.write(rows.array());
    }

    /** The name that the newest of these tracks has. */
    static String nameOf(List<Track> tracks) {
        String name = tracks.get(0).name;
        IndexedRun newest = null;
        for (Track track : tracks) {
            IndexedRun run = track.run(0);
            if (run != null && (newest == null || IndexedRun.NEWEST_FIRST.compare(run, newest) < 0)) {
                newest = run;
                name = track.name;
            }
        }
        return name;
    }

    int size() {
        return rows.limit() / ROW;
    }

    /** Null if the run has been deleted or revived since. */
    @Nullable
    IndexedRun run(int row) {
        return segment.run(rows.getInt(row * ROW));
    }

    /** Whether every row still counts. */
    boolean isWhole() {
        return segment.isWhole();
    }

    Outcome outcome(int row) {
        return OUTCOMES.get(rows.get(row * ROW + OUTCOME));
    }

    Result result(int row, IndexedRun run) {
        return new Result(run, key, rows.getLong(row * ROW + NODE), outcome(row), rows.getInt(row * ROW + MILLIS));
    }

    boolean hasAny(Predicate<Outcome> wanted) {
        for (int row = 0; row < size(); row++) {
            if (wanted.test(outcome(row))) {
                return true;
            }
        }
        return false;
    }
}
