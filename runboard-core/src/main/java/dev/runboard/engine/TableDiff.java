package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.Fields;
import dev.runboard.capture.Rendering;
import dev.runboard.capture.Values;
import dev.runboard.model.RowVerdict;
import dev.runboard.model.TableComparison;
import dev.runboard.model.TableRow;
import dev.runboard.scenario.Expectation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs expected rows with actual ones, and compares their cells. */
final class TableDiff {
    private static final int MAX_ROWS = 200;
    private static final int MAX_ROW_SIZE = 2_000;

    private final List<String> columns;
    private final List<Pair> pairs = new ArrayList<>();

    private record Row(Map<String, @Nullable Object> cells) {}

    private record Pair(
            RowVerdict verdict,
            @Nullable Row expected,
            @Nullable Row actual,
            List<String> differing) {}

    TableDiff(Iterable<?> expectedRows, Iterable<?> actualRows, List<String> keys) {
        List<Row> expected = rows(expectedRows);
        List<Row> actual = rows(actualRows);
        columns = columns(expected, actual);
        if (!columns.isEmpty() && !columns.containsAll(keys)) {
            throw new Misuse("The key columns " + keys + " are not all among the table's columns " + columns
                    + ". Name columns that the expected rows have.");
        }
        // With no key columns all rows share one key, and so pair up by position.
        var waiting = new LinkedHashMap<List<String>, Deque<Row>>();
        actual.forEach(row -> waiting.computeIfAbsent(key(row, keys), key -> new ArrayDeque<>())
                .add(row));
        for (Row row : expected) {
            Deque<Row> candidates = waiting.get(key(row, keys));
            pairs.add(pair(row, candidates == null ? null : candidates.poll()));
        }
        waiting.values()
                .forEach(rest -> rest.forEach(row -> pairs.add(new Pair(RowVerdict.EXTRA, null, row, List.of()))));
    }

    /** Such as "1 row differs, 2 rows are missing"; absent if the tables match. */
    @Nullable
    String problem() {
        String problem = Stream.of(
                        count(RowVerdict.DIFFERS, "differs", "differ"),
                        count(RowVerdict.MISSING, "is missing", "are missing"),
                        count(RowVerdict.EXTRA, "is extra", "are extra"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return problem.isEmpty() ? null : problem;
    }

    /** Where rows must be left out, matching ones go first. */
    TableComparison comparison() {
        long roomForMatches = MAX_ROWS
                - pairs.stream()
                        .filter(pair -> pair.verdict() != RowVerdict.MATCHES)
                        .count();
        var rows = new ArrayList<TableRow>();
        for (Pair pair : pairs) {
            if (rows.size() < MAX_ROWS && (pair.verdict() != RowVerdict.MATCHES || roomForMatches-- > 0)) {
                rows.add(new TableRow(
                        pair.verdict(), captured(pair.expected()), captured(pair.actual()), pair.differing()));
            }
        }
        return new TableComparison(columns, rows, pairs.size() - rows.size());
    }

    private Pair pair(Row expected, @Nullable Row actual) {
        if (actual == null) {
            return new Pair(RowVerdict.MISSING, expected, null, List.of());
        }
        List<String> differing = columns.stream()
                .filter(expected.cells()::containsKey)
                .filter(column -> !actual.cells().containsKey(column)
                        || !Expectation.is(expected.cells().get(column))
                                .isMetBy(actual.cells().get(column)))
                .toList();
        return new Pair(differing.isEmpty() ? RowVerdict.MATCHES : RowVerdict.DIFFERS, expected, actual, differing);
    }

    private String count(RowVerdict verdict, String one, String many) {
        long count = pairs.stream().filter(pair -> pair.verdict() == verdict).count();
        return count == 0 ? "" : count == 1 ? "1 row " + one : count + " rows " + many;
    }

    private @Nullable JsonNode captured(@Nullable Row row) {
        if (row == null) {
            return null;
        }
        var shown = new LinkedHashMap<String, @Nullable Object>();
        columns.stream()
                .filter(row.cells()::containsKey)
                .forEach(column -> shown.put(column, row.cells().get(column)));
        return Values.capture(shown, MAX_ROW_SIZE);
    }

    /** Captured, so that the key 7 finds the key 7L. */
    private static List<String> key(Row row, List<String> keys) {
        return keys.stream()
                .map(column -> Values.capture(row.cells().get(column)))
                .map(cell -> cell.isValueNode() ? cell.asText() : Rendering.brief(cell))
                .toList();
    }

    /** The expected rows' columns in the actual rows' order, since {@code Map.of} has none. */
    private static List<String> columns(List<Row> expected, List<Row> actual) {
        var wanted = new LinkedHashSet<String>();
        (expected.isEmpty() ? actual : expected)
                .forEach(row -> wanted.addAll(row.cells().keySet()));
        var ordered = new LinkedHashSet<String>(
                actual.isEmpty() ? Set.of() : actual.get(0).cells().keySet());
        ordered.retainAll(wanted);
        ordered.addAll(wanted);
        return List.copyOf(ordered);
    }

    private static List<Row> rows(Iterable<?> items) {
        var rows = new ArrayList<Row>();
        for (Object item : items) {
            var cells = new LinkedHashMap<String, @Nullable Object>();
            if (item instanceof Map<?, ?> map) {
                map.forEach((column, cell) -> cells.put(String.valueOf(column), cell));
            } else if (item != null && !(item instanceof Enum)) {
                cells.putAll(Fields.of(item));
            }
            if (cells.isEmpty()) {
                cells.put("value", item);
            }
            rows.add(new Row(cells));
        }
        return rows;
    }
}
