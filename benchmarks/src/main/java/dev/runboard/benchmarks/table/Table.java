package dev.runboard.benchmarks.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Prints rows as Markdown as they come, and at the end the goals that were missed and the work that failed. */
public final class Table {
    /** Some measuring, whose failure costs only its own rows. */
    public interface Part {
        void measure() throws Exception;
    }

    private static final String HEAD = "| Work | Measured | Floor | Ratio | Goal | Met |\n|---|--:|--:|--:|--:|---|";

    private final List<String> missed = new ArrayList<>();
    private final List<String> failed = new ArrayList<>();
    private String head = "";

    public void add(Row row) {
        Figure floor = row.floor();
        String met = row.goal() == null ? "" : row.missesGoal() ? "**no**" : "yes";
        print(
                HEAD,
                List.of(
                        row.work(),
                        row.measured().text(),
                        floor == null ? "" : floor.text(),
                        row.ratioText(),
                        row.goalText(),
                        met));
        judge(row);
    }

    public void addAll(List<Row> rows) {
        rows.forEach(this::add);
    }

    /** One line of a matrix. A cell has a figure and its ratio, and is bold if that misses the goal. */
    public void addAcross(String work, List<String> columns, Map<String, Row> cells) {
        List<String> texts = new ArrayList<>(List.of(work));
        for (String column : columns) {
            Row row = cells.get(column);
            if (row == null) {
                texts.add("failed");
            } else {
                String text = row.measured().text() + " (" + row.ratioText() + ")";
                texts.add(row.missesGoal() ? "**" + text + "**" : text);
                judge(row);
            }
        }
        print("| Work | " + String.join(" | ", columns) + " |\n|---|" + "--:|".repeat(columns.size()), texts);
    }

    private void print(String itsHead, List<String> cells) {
        if (!head.equals(itsHead)) {
            head = itsHead;
            System.out.println("\n" + head);
        }
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    private void judge(Row row) {
        if (row.missesGoal()) {
            missed.add(row.work() + ": " + row.ratioText() + ", and the goal is " + row.goalText());
        }
    }

    public void attempt(String name, Part part) {
        try {
            part.measure();
        } catch (Exception e) {
            System.err.println(name + " failed:");
            e.printStackTrace(System.err);
            failed.add(name + ": " + e.toString().lines().findFirst().orElse(""));
        }
    }

    /** Returns whether all the work was done, whatever the figures. */
    public boolean finish() {
        System.out.println(missed.isEmpty() ? "\nNo goal above was missed." : "\nGoals missed:\n");
        missed.forEach(goal -> System.out.println("- " + goal));
        if (!failed.isEmpty()) {
            System.out.println("\nFailed, and so not measured:\n");
            failed.forEach(work -> System.out.println("- " + work));
        }
        return failed.isEmpty();
    }
}
