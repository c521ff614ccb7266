package dev.runboard.engine;

import java.util.concurrent.CountDownLatch;

/** An attempt's wait for the debugger's leave: to begin a step, or to go on from one that failed. */
final class Halt {
    final Spot spot;
    final boolean failed;
    final CountDownLatch released = new CountDownLatch(1);

    Halt(Spot spot, boolean failed) {
        this.spot = spot;
        this.failed = failed;
    }

    boolean isReleased() {
        return released.getCount() == 0;
    }
}
