package dev.runboard.mount;

import dev.runboard.access.Credentials;
import dev.runboard.access.HostRights;
import dev.runboard.access.LinkCodes;
import dev.runboard.access.SharedSignIn;
import dev.runboard.access.SignInLink;
import dev.runboard.access.TokenFile;
import dev.runboard.database.DatabaseLink;
import dev.runboard.host.Authorizer;
import dev.runboard.settings.AccessMode;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Notices;
import java.time.Clock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A console's credentials, and how it tells people the way in. */
final class Entrance {
    private final Settings settings;
    private final @Nullable DatabaseLink database;
    private final Credentials credentials;

    Entrance(
            Settings settings,
            @Nullable DatabaseLink database,
            @Nullable Authorizer authorizer,
            Notices notices,
            Clock clock) {
        this.settings = settings;
        this.database = database;
        SharedSignIn shared = database == null ? null : new SharedSignIn(database, settings.folder());
        credentials = new Credentials(
                settings.tokens(),
                settings.mayOpen() && byToken() ? ownToken(shared, notices) : null,
                settings.folder(),
                new HostRights(settings.roles(), authorizer),
                new SignInLink(settings.path(), shared == null ? LinkCodes.inMemory(clock) : shared),
                clock);
    }

    private Supplier<String> ownToken(@Nullable SharedSignIn shared, Notices notices) {
        String configured = settings.token();
        if (configured == null && shared != null) {
            return shared::token;
        }
        String token = configured == null ? TokenFile.readOrCreate(settings.folder(), notices) : configured;
        return () -> token;
    }

    Credentials credentials() {
        return credentials;
    }

    /** Logs how to get in, or why the console is closed. */
    void openAt(String address) {
        credentials.link().setMount(address);
        if (!settings.faults().isEmpty()) {
            settings.faults()
                    .forEach(fault ->
                            Notices.LOG.log(System.Logger.Level.ERROR, "Runboard stays closed: " + fault.describe()));
        } else if (!byToken()) {
            Notices.LOG.log(System.Logger.Level.INFO, "Runboard is at " + address);
        } else if (database == null || database.isOpen()) {
            credentials.link().printIfNoneValid();
        }
    }

    /** The host does not wait for a database, so a link that needs one is printed only now. */
    void boardHasWoken() {
        if (database != null && byToken()) {
            credentials.link().printIfNoneValid();
        }
    }

    String linkForBrowser() {
        return byToken() ? credentials.link().issue() : credentials.link().mount() + "/";
    }

    private boolean byToken() {
        return settings.access() == AccessMode.TOKEN;
    }
}
