package dev.runboard.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.system.faults.host.Controls;
import dev.runboard.system.harness.ApiClient;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Requests the host's own page again and again, as its customers would. */
final class PageWatch {
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final List<String> failures = new CopyOnWriteArrayList<>();
    private final ApiClient host;

    PageWatch(ApiClient host) {
        this.host = host;
        var unused = timer.scheduleWithFixedDelay(this::request, 0, 100, TimeUnit.MILLISECONDS);
    }

    private void request() {
        String answer;
        try {
            answer = host.get("page").body();
        } catch (RuntimeException e) {
            answer = e.toString();
        }
        if (!answer.equals(Controls.PAGE) && !timer.isShutdown()) {
            failures.add(answer);
        }
    }

    /** A request that begins now is answered. */
    void awaitAnswer() {
        request();
        verify();
    }

    /** The host is about to end, so no later failure counts. */
    void callOff() {
        timer.shutdown();
    }

    void verify() {
        assertThat(failures).as("failed requests for the host's own page").isEmpty();
    }
}
