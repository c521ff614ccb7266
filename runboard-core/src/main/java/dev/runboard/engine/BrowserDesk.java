package dev.runboard.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.scenario.defined.BrowserModule;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.BrowserOrders;
import dev.runboard.wire.BrowserReport;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Where the tab that started a run collects its browser scenarios, one attempt at a time, and hands in their events. */
public final class BrowserDesk {
    final Clock clock;
    private final String ticket = UUID.randomUUID().toString();
    private final List<BrowserModule> modules;
    private final AtomicLong turns = new AtomicLong();
    private volatile @Nullable BrowserAttempt current;

    /** Set once the tab has been waited for in vain, so that the run's other scenarios do not wait as well. */
    volatile boolean deserted;

    public BrowserDesk(List<DefinedScenario> scenarios, Clock clock) {
        this.clock = clock;
        modules = scenarios.stream()
                .map(DefinedScenario::browserModule)
                .filter(Objects::nonNull)
                .toList();
    }

    public boolean hasWork() {
        return !modules.isEmpty();
    }

    public String ticket() {
        return ticket;
    }

    /** A file that one of the run's scenarios names. */
    public byte[] module(String file) throws IOException {
        for (BrowserModule module : modules) {
            byte[] text = module.read(file);
            if (text != null) {
                return text;
            }
        }
        throw new Refusal(
                Kind.UNKNOWN,
                "No scenario of this run names a module \"" + file
                        + "\" that is on the class path. Name it in Scenario.inBrowser.");
    }

    /** Refuses unless that page is executing that turn now. */
    public BrowserEvidence evidenceOf(String shown, String page, long turn) {
        requireTicket(shown);
        BrowserAttempt attempt = current;
        BrowserEvidence evidence = attempt != null && attempt.turn.id() == turn ? attempt.evidenceFor(page) : null;
        if (evidence == null) {
            throw new Refusal(Kind.CONFLICT, BrowserAttempt.OVER);
        }
        return evidence;
    }

    private void requireTicket(String shown) {
        if (!MessageDigest.isEqual(shown.getBytes(UTF_8), ticket.getBytes(UTF_8))) {
            throw new Refusal(
                    Kind.NOT_ALLOWED, "That is not this run's ticket. Only the tab that started a run executes it.");
        }
    }

    public BrowserOrders exchange(BrowserReport report) {
        requireTicket(report.ticket());
        deserted = false;
        BrowserAttempt attempt = current;
        if (report.turn() == null) {
            return new BrowserOrders(attempt == null ? null : attempt.claim(report.page()), null);
        }
        boolean isCurrent = attempt != null && attempt.turn.id() == report.turn();
        return attempt != null && isCurrent ? attempt.take(report) : new BrowserOrders(null, BrowserAttempt.OVER);
    }

    long nextTurn() {
        return turns.incrementAndGet();
    }

    void offer(BrowserAttempt attempt) {
        current = attempt;
    }
}
