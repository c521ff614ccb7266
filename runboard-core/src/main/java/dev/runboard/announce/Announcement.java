package dev.runboard.announce;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a running board tells the other processes of its user.
 *
 * @param url the mount address, with no trailing slash
 * @param token may publish, and nothing else
 * @param folder where the board keeps its token and its runs
 * @param checkout for a host, the top of the checkout that it runs in, or else its working folder; absent for a
 *     stand-alone board
 */
public record Announcement(
        String url,
        String token,
        long pid,
        Path folder,
        @Nullable Path checkout) {

    public boolean standalone() {
        return checkout == null;
    }

    /** Leaves the token out. */
    @Override
    public String toString() {
        return url + " (process " + pid + ")";
    }
}
