package dev.runboard.database;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;

/** Words for what a driver or pool throws. The exception itself is left behind, since its text may hold a password. */
final class Failures {
    private static final String NO_PRIVILEGE = "42501";
    private static final String DISK_FULL = "53100";
    private static final String READ_ONLY = "25006";
    private static final String NOT_IN_ENCODING = "22P05";
    private static final String NO_SUCH_STATEMENT = "26000";
    private static final String STATEMENT_EXISTS = "42P05";

    private Failures() {}

    /** The connection is lost, or the server is stopping or starting. */
    static boolean isBreak(SQLException failure) {
        String state = requireNonNullElse(failure.getSQLState(), "");
        return state.startsWith("08")
                || state.startsWith("57P")
                || state.equals("25P03")
                || failure instanceof SQLTransientConnectionException;
    }

    static IOException refused(SQLException failure, List<String> secrets) {
        String remedy = switch (requireNonNullElse(failure.getSQLState(), "")) {
            case NO_PRIVILEGE ->
                " Grant Runboard's role SELECT, INSERT, UPDATE and DELETE on the runboard_ tables: `runboard schema --grant ROLE` prints how.";
            case DISK_FULL -> " Give the database more space, or lower runboard.retention.days.";
            case READ_ONLY -> " Let the database take writes again, or connect to its primary.";
            case NOT_IN_ENCODING ->
                " Use a UTF8 database, or keep runboard.name, .environment, .replica and the version to its encoding.";
            case NO_SUCH_STATEMENT, STATEMENT_EXISTS ->
                " Behind a pooler in transaction mode, add prepareThreshold=0 to the JDBC URL.";
            default -> " The database's own log has more.";
        };
        return new IOException("Runboard's database refused a statement (" + describe(failure, secrets) + ", SQLSTATE "
                + failure.getSQLState() + ")." + remedy);
    }

    /** First lines only: the detail beneath may quote a row. */
    static String describe(Throwable failure, List<String> secrets) {
        String said = firstLine(failure, secrets);
        return failure.getCause() instanceof SQLException cause && !said.contains(firstLine(cause, secrets))
                ? said + ": " + firstLine(cause, secrets)
                : said;
    }

    private static String firstLine(Throwable failure, List<String> secrets) {
        String message =
                requireNonNullElse(failure.getMessage(), failure.getClass().getName());
        return Passwords.hide(message, secrets).lines().findFirst().orElse("").replaceFirst("\\.$", "");
    }
}
