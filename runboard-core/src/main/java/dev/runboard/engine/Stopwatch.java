package dev.runboard.engine;

/** What time limits are measured by: {@link System#nanoTime()} without the pauses. Reading it takes no lock. */
final class Stopwatch {
    private record State(long behind, boolean stopped, long reading) {}

    private volatile State state = new State(0, false, 0);

    long nanos() {
        State now = state;
        return now.stopped ? now.reading : System.nanoTime() - now.behind;
    }

    synchronized void stop() {
        state = new State(0, true, nanos());
    }

    synchronized void start() {
        state = new State(System.nanoTime() - nanos(), false, 0);
    }
}
