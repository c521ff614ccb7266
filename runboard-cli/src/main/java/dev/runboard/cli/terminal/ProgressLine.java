package dev.runboard.cli.terminal;

/** A line that is drawn over and over in a terminal, and is gone when closed. Anywhere else it shows nothing. */
public final class ProgressLine implements AutoCloseable {
    private static final int BAR = 24;
    private static final int WIDEST = 79;
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final boolean shown = Output.isTerminal() && Output.wantsWords();
    private final boolean obeysCodes =
            !System.getenv().getOrDefault("TERM", "dumb").equals("dumb");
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
            String text = "\r" + line + " ".repeat(Math.max(0, drawn - line.length())) + "\r";
            // Java cannot ask how wide the terminal is, and a line that wraps is left behind at each draw.
            System.out.print(obeysCodes ? WRAP_OFF + text + WRAP_ON : text);
            System.out.flush();
            drawn = line.length();
        }
    }

    @Override
    public void close() {
        clear();
    }
}
