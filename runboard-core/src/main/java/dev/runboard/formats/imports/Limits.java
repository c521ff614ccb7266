package dev.runboard.formats.imports;

/** Bounds that keep a damaged or huge file from costing the host its memory. */
final class Limits {
    static final int MEGABYTE = 1 << 20;

    /** Of all files together, unpacked. */
    static final long TOTAL_BYTES = 1024L * MEGABYTE;

    private static final long MOST_PIECE_BYTES = 32L * MEGABYTE;

    /** Of one test or one message, which a parser holds whole and in several copies. */
    static final long PIECE_BYTES =
            Math.min(MOST_PIECE_BYTES, Runtime.getRuntime().maxMemory() / 32);

    /** What an uploaded run may take of its host's heap. */
    static final long UPLOAD_FOOTPRINT = Runtime.getRuntime().maxMemory() / 3;

    static final int ATTACHMENT_BYTES = 16 * MEGABYTE;
    static final int FILES = 100_000;
    static final int TESTS = 500_000;
    static final int EVENTS = 10_000_000;
    static final int DEPTH = 100;

    /** A longer message, stack or output loses its middle. */
    static final int TEXT_LENGTH = 1_000_000;

    private Limits() {}
}
