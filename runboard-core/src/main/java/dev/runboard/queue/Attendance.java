package dev.runboard.queue;

import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.PageState;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The pages of the tab that started a run. Each load of the page is a new one, so a reload overlaps the last. */
final class Attendance {
    /** Long enough for a reloading page to report again. */
    private static final Duration AFTER_GONE = Duration.ofSeconds(5);

    /** Covers a browser that died with no farewell; a visible page repeats itself every few seconds. */
    private static final Duration AFTER_VISIBLE = Duration.ofSeconds(15);

    /** A browser lets a tab that has long been in the background act once a minute. */
    private static final Duration AFTER_RESTART = Duration.ofSeconds(70);

    private static final int MOST_PAGES = 1000;

    private record Page(PageState state, long presentUntil) {}

    private final Map<String, Page> pages = new HashMap<>();
    private long expectedUntil;
    private long excusedUntil;

    /** After a restart no page is known, and one has this long to speak up. */
    synchronized void expect(long now) {
        expectedUntil = now + AFTER_RESTART.toMillis();
    }

    /** The pages cannot be heard just now, so their silence counts from here. */
    synchronized void excuse(long now) {
        excusedUntil = now + AFTER_VISIBLE.toMillis();
    }

    synchronized boolean isHeardFrom() {
        return !pages.isEmpty();
    }

    synchronized void report(String page, PageState state, long now) {
        Page known = pages.get(page);
        if (page.length() > 64 || (known == null && pages.size() >= MOST_PAGES)) {
            throw new Refusal(
                    Kind.INVALID, "A page id has at most 64 characters, and a run at most " + MOST_PAGES + " pages.");
        }
        // A closing page says "hidden" and "gone" at once, and they can arrive in either order.
        if (known == null || known.state() != PageState.GONE) {
            long until = switch (state) {
                case VISIBLE -> now + AFTER_VISIBLE.toMillis();
                case HIDDEN -> Long.MAX_VALUE;
                case GONE -> now + AFTER_GONE.toMillis();
            };
            pages.put(page, new Page(state, until));
        }
    }

    /** False until a page has spoken, and while all that have are gone, though one may be reloading. */
    synchronized boolean hasOpenPage() {
        return pages.values().stream().anyMatch(page -> page.state() != PageState.GONE);
    }

    synchronized boolean deserted(long now) {
        return excusedUntil < now
                && (isHeardFrom() || expectedUntil < now)
                && pages.values().stream().allMatch(page -> page.presentUntil() < now);
    }
}
