package dev.runboard.cli.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Columns of text, a line to a row. Only the last column is ever cut, so ids and names can be copied. */
public final class Table {
    private static final String GAP = "  ";
    private static final int WIDEST_PADDING = 70;
    private static final int NARROWEST_LAST = 40;

    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... heads) {
        rows.add(List.of(heads));
    }

    public void add(@Nullable Object... cells) {
        List<String> row = new ArrayList<>();
        for (Object cell : cells) {
            row.add(cell == null ? "" : SafeText.oneLine(cell.toString()));
        }
        rows.add(row);
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size() - 1];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.min(WIDEST_PADDING, Math.max(widths[i], length(row.get(i)))));
        }
        StringBuilder table = new StringBuilder();
        int width = Output.width();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(row.get(i))
                        .append(" ".repeat(Math.max(0, widths[i] - length(row.get(i)))))
                        .append(GAP);
            }
            line.append(cut(row.get(widths.length), Math.max(NARROWEST_LAST, width - line.length())));
            table.append(line.toString().stripTrailing()).append('\n');
        }
        return table.toString();
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private static String cut(String text, int most) {
        return length(text) <= most ? text : text.substring(0, text.offsetByCodePoints(0, most - 3)) + "...";
    }
}
