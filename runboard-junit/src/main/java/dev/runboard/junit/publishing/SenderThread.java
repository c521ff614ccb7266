package dev.runboard.junit.publishing;

/** A daemon that only its publication can interrupt: some tests interrupt every thread that they find. */
final class SenderThread extends Thread {
    SenderThread(Runnable work) {
        super(null, work, "runboard-publisher-sender", 0, false);
        setDaemon(true);
        setContextClassLoader(SenderThread.class.getClassLoader());
    }

    @Override
    public void interrupt() {}

    void giveUp() {
        super.interrupt();
    }
}
