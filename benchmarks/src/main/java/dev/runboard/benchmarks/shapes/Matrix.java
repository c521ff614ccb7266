package dev.runboard.benchmarks.shapes;

import dev.runboard.benchmarks.table.Figure;
import dev.runboard.benchmarks.table.Row;
import dev.runboard.benchmarks.table.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Measures work on each shape at both sizes, and prints it as a line with a cell for each shape. */
final class Matrix {
    /** Does the work once, and checks that it was done. It gives a figure for each of its lines, a time first. */
    interface Work {
        List<Figure> measure(Input input, int round) throws IOException;
    }

    /** Work that gives only its milliseconds. */
    interface Timed {
        double millis(Input input, int round) throws IOException;
    }

    record Column(Input usual, Input tenfold) {
        String label() {
            return usual.shape().label;
        }
    }

    /** How often work is done. A warm-up is on the usual size, and is the round after the last. */
    enum Repeat {
        /** A warm-up and every round. */
        FULLY,
        /** A warm-up, and a single round if that is slow and far from the goal. */
        AS_NEEDED,
        /** The same with no warm-up, for a whole process. */
        COLD
    }

    static final int ROUNDS = 3;
    private static final double SLOW_MILLIS = 300;
    private static final double FAR_FROM_THE_GOAL = 8;

    private final Table table;
    private final List<Column> columns;

    Matrix(Table table, List<Column> columns) {
        this.table = table;
        this.columns = columns;
    }

    void time(String line, Repeat repeat, Timed work) {
        measure(List.of(line), repeat, (input, round) -> List.of(Figure.millis(work.millis(input, round))));
    }

    void measure(List<String> lines, Repeat repeat, Work work) {
        List<Map<String, Row>> cells = Stream.<Map<String, Row>>generate(HashMap::new)
                .limit(lines.size())
                .toList();
        for (Column column : columns) {
            table.attempt(lines.get(0) + ", " + column.label(), () -> {
                List<Row> rows = rows(lines, column, repeat, work);
                for (int line = 0; line < lines.size(); line++) {
                    cells.get(line).put(column.label(), rows.get(line));
                }
            });
        }
        for (int line = 0; line < lines.size(); line++) {
            table.addAcross(lines.get(line), columns.stream().map(Column::label).toList(), cells.get(line));
        }
    }

    private static List<Row> rows(List<String> lines, Column column, Repeat repeat, Work work) throws IOException {
        if (repeat != Repeat.COLD) {
            work.measure(column.usual(), ROUNDS);
        }
        List<List<Figure>> usual = new ArrayList<>();
        List<List<Figure>> tenfold = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            usual.add(work.measure(column.usual(), round));
            tenfold.add(work.measure(column.tenfold(), round));
            if (round == 0
                    && repeat != Repeat.FULLY
                    && isEnough(usual.get(0).get(0), tenfold.get(0).get(0))) {
                break;
            }
        }
        List<Row> rows = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            rows.add(Row.tenfold(lines.get(line) + ", " + column.label(), median(tenfold, line), median(usual, line)));
        }
        return rows;
    }

    private static boolean isEnough(Figure usual, Figure tenfold) {
        return tenfold.value() > SLOW_MILLIS && tenfold.value() < FAR_FROM_THE_GOAL * usual.value();
    }

    private static Figure median(List<List<Figure>> rounds, int line) {
        return rounds.stream()
                .map(figures -> figures.get(line))
                .sorted(Comparator.comparingDouble(Figure::value))
                .toList()
                .get(rounds.size() / 2);
    }
}
