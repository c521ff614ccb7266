package dev.runboard.cli.terminal;

/** A line that is drawn over and over in a terminal, and is gone when closed. Anywhere else it shows nothing. */
public final class ProgressLine implements AutoCloseable {
    private static final int BAR = 24;
    private static final int WIDEST = 79;

    private final boolean shown = Output.isTerminal() && Output.wantsWords();
    private int drawn;

    /** The label is the command's own text, never a test's. */
    public void draw(int done, int total, String label) {
        int filled = total == 0 ? 0 : (int) ((long) BAR * done / total);
        String line = "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + done + "/" + total + " " + label;
        overwrite(line.substring(0, Math.min(line.length(), Math.min(WIDEST, Output.width() - 1))));
    }

    public void clear() {
        overwrite("");
    }

    private void overwrite(String line) {
        if (shown && (drawn > 0 || !line.isEmpty())) {
            System.out.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())) + "\r");
            System.out.flush();
            drawn = line.length();
        }
    }

    @Override
    public void close() {
        clear();
    }
}
