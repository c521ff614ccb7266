package dev.runboard.http.site;

import dev.runboard.http.HttpProblem;
import dev.runboard.http.Response;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/** Bounds how many of the host's request threads are inside the API, so that a store which hangs cannot take them all. */
final class Turnstile {
    /** Half the threads that Tomcat and Jetty have by default. */
    private static final int MOST_AT_ONCE = 100;

    interface Answering {
        Response answer() throws IOException;
    }

    private final Semaphore places = new Semaphore(MOST_AT_ONCE);

    Response pass(Answering answering) throws IOException {
        if (!places.tryAcquire()) {
            throw new HttpProblem(
                    429,
                    "Runboard is working on " + MOST_AT_ONCE
                            + " requests already, and leaves the other threads to the application. Send it again."
                            + " If this lasts, its disk or database has stopped answering.");
        }
        try {
            return answering.answer();
        } finally {
            places.release();
        }
    }
}
