package dev.runboard.store.postgres;

import dev.runboard.reducer.OutlineParts;
import dev.runboard.replicas.Fence;
import dev.runboard.store.AttachedFiles;
import dev.runboard.store.Draft;
import dev.runboard.store.LogBytes;
import dev.runboard.store.RunId;
import dev.runboard.store.RunStore;
import dev.runboard.store.StoredRun;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The runs of one board, a row each. */
final class RunRows implements RunStore {
    private static final int PAGE = 4000;

    /** A deleted run's log ends at 0, which no caller can name. */
    private static final String AT_END =
            " WHERE board = ? AND id = ? AND log_end = ? AND log_end > 0 AND draft_of IS NULL";

    private record Revised(long revision, StoredRun run) {}

    private final Tables tables;
    private final Drafts drafts;
    private final OutlineRows outlines;
    private final Deletion deletion;
    private final int board;

    RunRows(Tables tables, Drafts drafts, Fence coordinating) {
        this.tables = tables;
        this.drafts = drafts;
        outlines = new OutlineRows(tables);
        deletion = new Deletion(tables, coordinating);
        board = tables.board;
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public Changed list() throws IOException {
        Changed all = changesSince(0);
        return new Changed(
                all.revision(),
                all.runs().stream().filter(run -> !run.deleted()).toList());
    }

    /** No two runs have the same revision, and a run that changes between two pages comes again in a later one. */
    @Override
    public Changed changesSince(long revision) throws IOException {
        Map<String, StoredRun> runs = new LinkedHashMap<>();
        long reached = revision;
        List<Revised> page;
        do {
            page = tables.list("""
                    SELECT revision, id, log_end, summary, ejected_at IS NOT NULL, deleted_at IS NOT NULL
                    FROM runboard_runs WHERE board = ? AND revision > ? ORDER BY revision LIMIT ?""", RunRows::revised, board, reached, PAGE);
            for (Revised row : page) {
                runs.remove(row.run().id());
                runs.put(row.run().id(), row.run());
                reached = row.revision();
            }
        } while (page.size() == PAGE);
        return new Changed(reached, List.copyOf(runs.values()));
    }

    private static Revised revised(ResultSet row) throws SQLException {
        return new Revised(
                row.getLong(1),
                StoredRun.of(row.getString(2), row.getLong(3), row.getBytes(4), row.getBoolean(5), row.getBoolean(6)));
    }

    @Override
    public void onChange(Runnable listener) {
        tables.onSignal(listener);
    }

    @Override
    public void heard(String id) throws IOException {
        tables.signalling("""
                UPDATE runboard_runs SET revision = signal.value FROM signal
                WHERE board = ? AND id = ? AND draft_of IS NULL AND deleted_at IS NULL""", board, RunId.require(id));
    }

    @Override
    public LogBytes log(String id) {
        return new LogRows(tables, id, null);
    }

    @Override
    public AttachedFiles attachments(String id) {
        return new AttachmentRows(tables, id, null);
    }

    /** The same summary again is no change, or replicas that file what they hear of would never come to rest. */
    @Override
    public boolean saveSummary(String id, long end, byte[] summary) throws IOException {
        return tables.signalling("""
                UPDATE runboard_runs
                SET summary = given.json, revision = CASE WHEN summary = given.json THEN revision ELSE signal.value END
                FROM signal, (SELECT ?::bytea AS json) given""" + AT_END, summary, board, RunId.require(id), end);
    }

    @Override
    public void saveContents(String id, long end, byte[] contents) throws IOException {
        tables.update("UPDATE runboard_runs SET contents = ?" + AT_END, contents, board, RunId.require(id), end);
    }

    @Override
    public Optional<byte[]> contents(String id) throws IOException {
        return tables.first(
                "SELECT contents FROM runboard_runs WHERE board = ? AND id = ? AND contents IS NOT NULL",
                row -> row.getBytes(1),
                board,
                RunId.require(id));
    }

    @Override
    public void saveOutline(String id, long end, Map<String, byte[]> parts) throws IOException {
        outlines.save(RunId.require(id), end, parts);
    }

    @Override
    public OutlineParts outline(String id, List<String> parts) throws IOException {
        return outlines.read(RunId.require(id), parts);
    }

    @Override
    public boolean markEjected(String id, long end, Instant at) throws IOException {
        return tables.signalling(
                "UPDATE runboard_runs SET ejected_at = coalesce(ejected_at, ?), revision = signal.value FROM signal"
                        + AT_END,
                at,
                board,
                RunId.require(id),
                end);
    }

    @Override
    public List<String> ejectedBefore(Instant limit) throws IOException {
        return tables.list(
                "SELECT id FROM runboard_runs WHERE board = ? AND ejected_at < ?",
                row -> row.getString(1),
                board,
                limit);
    }

    @Override
    public Set<String> delete(Collection<String> ids) throws IOException {
        return deletion.of(ids);
    }

    @Override
    public Draft draft(String id) throws IOException {
        return drafts.open(RunId.require(id));
    }

    @Override
    public void deleteDrafts() throws IOException {
        drafts.deleteAbandoned();
    }
}
