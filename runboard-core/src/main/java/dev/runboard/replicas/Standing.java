package dev.runboard.replicas;

/** Whether a replica has been connected for long enough to judge the others: their silence may have been the database's. */
final class Standing {
    private final long leaseNanos;
    private boolean connected;
    private long since;
    private long last;

    Standing(Lease lease) {
        leaseNanos = lease.length().toNanos();
    }

    /** A long gap is a break too: the database, or this process, stood still. */
    void renewed(long nanos) {
        if (!connected || nanos - last > leaseNanos / 2) {
            since = nanos;
        }
        connected = true;
        last = nanos;
    }

    void broke() {
        connected = false;
    }

    boolean mayJudge() {
        return connected && last - since >= leaseNanos;
    }
}
