package dev.runboard.formats.imports;

import dev.runboard.formats.Ansi;

/** Bounds that keep a damaged or huge file from costing the host its memory. */
final class Limits {
    static final int MEGABYTE = 1 << 20;

    /** Of all files together, unpacked. */
    static final long TOTAL_BYTES = 1024L * MEGABYTE;

    /** Of one test or one message, which a parser holds whole. */
    static final int PIECE_BYTES = 32 * MEGABYTE;

    static final int ATTACHMENT_BYTES = 16 * MEGABYTE;
    static final int FILES = 100_000;
    static final int TESTS = 500_000;
    static final int EVENTS = 10_000_000;
    static final int DEPTH = 100;

    /** A longer message, stack or output loses its middle. */
    static final int TEXT_LENGTH = 1_000_000;

    private Limits() {}

    /** The text without colours, and no longer than the limit. */
    static String fit(String coloured) {
        String text = Ansi.strip(coloured);
        int over = text.length() - TEXT_LENGTH;
        if (over <= 0) {
            return text;
        }
        // Cut at line ends, as masking would not know half a secret.
        int head = text.lastIndexOf('\n', TEXT_LENGTH / 2) + 1;
        int tail = text.indexOf('\n', TEXT_LENGTH / 2 + over);
        int resume = tail < 0 ? text.length() : tail;
        return text.substring(0, head) + "[" + (resume - head) + " characters left out]" + text.substring(resume);
    }
}
