package dev.runboard.formats.imports;

/** A stretch of time in which tests that give only a duration are laid end to end. */
final class Span {
    private static final long OPEN = Long.MAX_VALUE;

    final long start;
    private final long end;
    private long next;

    /** A length of 0 means that it is not known. */
    Span(long start, long millis) {
        this.start = start;
        this.end = millis > 0 ? start + millis : OPEN;
        this.next = start;
    }

    /** Returns when something of this length began. What does not fit any more must have run in parallel. */
    long place(long millis) {
        long at = Math.max(start, Math.min(next, end - millis));
        next = at + millis;
        return at;
    }

    void resumeAt(long at) {
        next = at;
    }

    long end() {
        return end == OPEN ? next : end;
    }
}
