package dev.runboard.examples.bank.statements;

import dev.runboard.scenario.Progress;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/**
 * Prints statements as text. It plays a device with a cold start: it drops to standby after each job, and the request
 * that wakes it is turned away.
 */
@Service
public class StatementPrinter {
    private final Statements statements;
    private boolean awake;

    StatementPrinter(Statements statements) {
        this.statements = statements;
    }

    /** Empty if this request only woke the printer. */
    public synchronized Optional<String> print(String account) {
        if (!Progress.branch("printer awake", awake)) {
            awake = true;
            return Optional.empty();
        }
        awake = false;
        return Optional.of(statements.lines(account).stream()
                .map(line -> String.format(Locale.ROOT, "%-24s %+8d %8d", line.text(), line.change(), line.balance()))
                .collect(Collectors.joining("\n")));
    }
}
