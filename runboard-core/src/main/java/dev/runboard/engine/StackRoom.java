package dev.runboard.engine;

/** Tells whether the calling thread has stack left to write an event, which must not break off halfway. */
final class StackRoom {
    private static final int FRAMES = 2_000;

    private StackRoom() {}

    static boolean isLeft() {
        try {
            return descend(FRAMES) == FRAMES;
        } catch (StackOverflowError full) {
            return false;
        }
    }

    private static int descend(int frames) {
        return frames == 0 ? 0 : descend(frames - 1) + 1;
    }
}
