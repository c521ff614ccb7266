package dev.runboard.settings;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.database.Passwords;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code runboard.jdbc.*} settings.
 *
 * @param url absent where the host's DataSource is used
 * @param dataSource which of the host's: a bean's name, or a JNDI name in a plain WAR
 * @param migrate whether Runboard may create and change its tables
 */
public record JdbcSettings(
        @Nullable String url,
        @Nullable String user,
        @Nullable String password,
        @Nullable String dataSource,
        int connections,
        boolean migrate) {

    /** The driver logs a URL that it cannot parse, password and all, so it is never given one. */
    private static final Pattern URL =
            Pattern.compile("jdbc:postgresql:(//[^/@?]*/)?[^/?]*(\\?([^%]|%\\p{XDigit}{2})*+)?");

    /** Absent unless {@code runboard.store=jdbc}. */
    static @Nullable JdbcSettings read(SettingReader in) {
        if (in.choice("store", "files", "files", "jdbc").equals("files")) {
            return null;
        }
        String url = in.text("jdbc.url");
        if (url != null && !URL.matcher(url).matches()) {
            in.reject(
                    "jdbc.url",
                    null,
                    "Runboard needs PostgreSQL: write it as jdbc:postgresql://host:5432/database, and put the user and password in runboard.jdbc.user and runboard.jdbc.password.");
        }
        return new JdbcSettings(
                url,
                in.text("jdbc.user"),
                in.text("jdbc.password"),
                in.text("jdbc.data-source"),
                in.number("jdbc.connections", 3, 2, 16),
                in.flag("jdbc.migrate", true));
    }

    /** So that they can be masked. */
    public List<String> secrets() {
        return Passwords.of(requireNonNullElse(url, ""), password);
    }

    /** Leaves the secrets out. */
    @Override
    public String toString() {
        return "JdbcSettings[dataSource=" + dataSource + ", connections=" + connections + "]";
    }
}
