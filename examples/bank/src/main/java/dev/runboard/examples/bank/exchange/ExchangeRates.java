package dev.runboard.examples.bank.exchange;

import dev.runboard.scenario.Progress;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Quotes foreign money. It plays a feed whose six mirrors take turns to answer for each currency. */
@Service
public class ExchangeRates {
    private static final int MIRRORS = 6;

    /** What the bank sells. */
    public enum Currency {
        EURO(90),
        POUND(80),
        YEN(15_000);

        private final long perHundred;

        Currency(long perHundred) {
            this.perHundred = perHundred;
        }
    }

    private final Map<Currency, Integer> lastMirror = new EnumMap<>(Currency.class);
    private final boolean plantedBug;

    ExchangeRates(@Value("${bank.planted-bug}") boolean plantedBug) {
        this.plantedBug = plantedBug;
    }

    /** The rate on the counter's display: what 100 buys. */
    public long advertised(Currency currency) {
        return currency.perHundred;
    }

    /** What this amount buys now. Empty unless it is positive. */
    public synchronized Optional<Long> quote(Currency currency, long amount) {
        if (amount <= 0) {
            return Optional.empty();
        }
        int mirror = lastMirror.merge(currency, 1, (last, step) -> last % MIRRORS + step);
        Progress.checkpoint("mirror", mirror);
        // PLANTED BUG, so that a plan has something flaky to find: the last mirror still has yesterday's yen.
        boolean stale = plantedBug && currency == Currency.YEN && mirror == MIRRORS;
        return Optional.of(amount * (stale ? 14_900 : currency.perHundred) / 100);
    }
}
