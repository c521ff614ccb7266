package dev.runboard.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.capture.Cells;
import dev.runboard.capture.Rendering;
import dev.runboard.capture.Values;
import dev.runboard.model.RowVerdict;
import dev.runboard.model.TableComparison;
import dev.runboard.model.TableRow;
import dev.runboard.scenario.defined.DefinedExpectation;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs expected rows with actual ones, and compares their cells. */
final class TableDiff {
    private static final int MAX_ROWS = 200;
    private static final int MAX_ROW_SIZE = 2_000;

    private final String name;
    private final List<String> columns;
    private final List<Pair> pairs = new ArrayList<>();

    private record Pair(
            RowVerdict verdict,
            @Nullable Cells expected,
            @Nullable Cells actual,
            List<String> differing) {}

    TableDiff(String name, Iterable<?> expectedRows, Iterable<?> actualRows, List<String> keys) {
        this.name = name;
        List<Cells> expected = rows(expectedRows);
        List<Cells> actual = rows(actualRows);
        columns = columns(expected, actual);
        if (!columns.isEmpty() && !columns.containsAll(keys)) {
            throw new Misuse("The key columns " + keys + " are not all among the table's columns " + columns
                    + ". Name columns that the expected rows have.");
        }
        // With no key columns all rows share one key, and so pair up by position.
        var waiting = new LinkedHashMap<List<Object>, Deque<Cells>>();
        actual.forEach(row -> waiting.computeIfAbsent(key(row, keys), key -> new ArrayDeque<>())
                .add(row));
        for (Cells row : expected) {
            Deque<Cells> candidates = waiting.get(key(row, keys));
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

    private Pair pair(Cells expected, @Nullable Cells actual) {
        if (actual == null) {
            return new Pair(RowVerdict.MISSING, expected, null, List.of());
        }
        List<String> differing = columns.stream()
                .filter(expected.byColumn()::containsKey)
                .filter(column -> !actual.byColumn().containsKey(column)
                        || !StepChecks.expectation(name, expected.byColumn().get(column))
                                .isMetBy(actual.byColumn().get(column)))
                .toList();
        return new Pair(differing.isEmpty() ? RowVerdict.MATCHES : RowVerdict.DIFFERS, expected, actual, differing);
    }

    private String count(RowVerdict verdict, String one, String many) {
        long count = pairs.stream().filter(pair -> pair.verdict() == verdict).count();
        return count == 0 ? "" : count == 1 ? "1 row " + one : count + " rows " + many;
    }

    private @Nullable JsonNode captured(@Nullable Cells row) {
        if (row == null) {
            return null;
        }
        var shown = new LinkedHashMap<String, @Nullable Object>();
        columns.stream().filter(row.byColumn()::containsKey).forEach(column -> shown.put(column, shown(row, column)));
        return Values.capture(shown, MAX_ROW_SIZE);
    }

    private static @Nullable Object shown(Cells row, String column) {
        Object cell = row.byColumn().get(column);
        if (cell instanceof DefinedExpectation expectation) {
            cell = expectation.operator() + " " + Rendering.brief(Values.capture(expectation.value()));
        }
        return row.secretType() == null ? cell : Collections.singletonMap(row.secretType(), cell);
    }

    private static List<Object> key(Cells row, List<String> keys) {
        return keys.stream()
                .map(column -> keyPart(column, row.byColumn().get(column)))
                .toList();
    }

    /** Captured, so that the key 7 finds the keys 7L and 7.00. */
    private static Object keyPart(String column, @Nullable Object cell) {
        if (cell instanceof DefinedExpectation) {
            throw new Misuse("The key column \"" + column
                    + "\" holds an Expectation, which cannot pair rows up. Give it a plain value.");
        }
        JsonNode captured = Values.capture(cell instanceof Number number ? withoutScale(number) : cell);
        return captured.isValueNode() ? captured.asText() : captured;
    }

    private static Number withoutScale(Number number) {
        try {
            return new BigDecimal(number.toString()).stripTrailingZeros();
        } catch (NumberFormatException notFinite) {
            return number;
        }
    }

    /** The expected rows' columns in the actual rows' order, since {@code Map.of} has none. */
    private static List<String> columns(List<Cells> expected, List<Cells> actual) {
        var wanted = new LinkedHashSet<String>();
        (expected.isEmpty() ? actual : expected)
                .forEach(row -> wanted.addAll(row.byColumn().keySet()));
        var ordered = new LinkedHashSet<String>(
                actual.isEmpty() ? Set.of() : actual.get(0).byColumn().keySet());
        ordered.retainAll(wanted);
        ordered.addAll(wanted);
        return List.copyOf(ordered);
    }

    private List<Cells> rows(Iterable<?> items) {
        var rows = new ArrayList<Cells>();
        for (Object item : items) {
            Cells row = Cells.of(StepChecks.requireValue(name, item));
            if (row == null) {
                throw new Misuse(
                        "Row " + (rows.size() + 1) + " of \"" + name
                                + "\" is a Hibernate proxy that is not loaded. Load it first, as with Hibernate.initialize(…).");
            }
            row.byColumn().values().forEach(cell -> StepChecks.requireValue(name, cell));
            rows.add(row);
        }
        return rows;
    }
}
