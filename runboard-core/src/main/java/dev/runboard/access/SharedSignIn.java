package dev.runboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.database.Database;
import dev.runboard.database.DatabaseAway;
import dev.runboard.database.DatabaseLink;
import dev.runboard.digest.Sha256;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * What replicas share of signing in: the generated token, and the links' codes, of which only digests are stored.
 * Anybody can make it ask the database, so few may do so at once, and none is told why the database is away.
 */
public final class SharedSignIn implements LinkCodes {
    private static final int MOST_ASKING = 8;
    private static final String UNUSED = " FROM runboard_links WHERE board = ? AND digest = ? AND expires_at > now()";

    private final DatabaseLink link;
    private final Path folder;
    private final Semaphore asking = new Semaphore(MOST_ASKING);
    private volatile @Nullable String token;

    private interface Question<T> {
        T ask(Database database) throws IOException;
    }

    /** The folder gets a copy of the token, for commands on this machine. */
    public SharedSignIn(DatabaseLink link, Path folder) {
        this.link = link;
        this.folder = folder;
    }

    /** The first replica makes it. Once read it is kept, so an outage signs nobody out. */
    public String token() {
        String known = token;
        if (known == null) {
            known = ask(
                    database -> database.first("""
                    INSERT INTO runboard_tokens AS t (board, token) VALUES (?, ?)
                    ON CONFLICT (board) DO UPDATE SET token = t.token RETURNING token""", row -> row.getString(1), database.board(), RandomText.ofBytes(32))
                            .orElseThrow());
            TokenFile.keepCopy(folder, known);
            token = known;
        }
        return known;
    }

    @Override
    public void add(String code, Duration lifetime) {
        ask(database -> database.update("""
                WITH expired AS (DELETE FROM runboard_links WHERE board = ? AND expires_at <= now())
                INSERT INTO runboard_links (board, digest, expires_at) VALUES (?, ?, now() + ? * interval '1 second')""", database.board(), database.board(), digest(code), lifetime.toSeconds()));
    }

    @Override
    public boolean holds(String code) {
        return askBriefly(database -> database.first("SELECT 1" + UNUSED, row -> true, database.board(), digest(code))
                .isPresent());
    }

    @Override
    public boolean take(String code) {
        return askBriefly(database -> database.update("DELETE" + UNUSED, database.board(), digest(code)) == 1);
    }

    private static byte[] digest(String code) {
        return Sha256.newDigest().digest(code.getBytes(UTF_8));
    }

    private <T> T askBriefly(Question<T> question) {
        if (!asking.tryAcquire()) {
            throw new Refusal(Refusal.Kind.BUSY, "Too many are signing in at once. Try again in a moment.");
        }
        try {
            return ask(question);
        } finally {
            asking.release();
        }
    }

    private <T> T ask(Question<T> question) {
        try {
            return question.ask(link.get());
        } catch (IOException | Refusal e) {
            if (e instanceof IOException && !(e instanceof DatabaseAway)) {
                Notices.LOG.log(System.Logger.Level.WARNING, "Runboard cannot check a sign-in: " + e.getMessage());
            }
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "Signing in needs Runboard's database, which it cannot use now. The application's log has the cause, under dev.runboard.");
        }
    }
}
