package dev.runboard.recording;

import dev.runboard.event.Envelope;
import java.util.HashMap;
import java.util.Map;

/**
 * The time since a run's first event. Publishers' clocks may disagree and jump, so each is believed only about how far
 * it has gone forward since its own last event.
 */
final class Elapsed {
    private static final long LONGEST_GAP_MILLIS = 24 * 60 * 60 * 1000L;

    private record Reading(long clock, long elapsed) {}

    private final Map<String, Reading> publishers = new HashMap<>();
    private long millis;

    /** Takes the next event, and never answers less than before. */
    long at(Envelope event) {
        Reading last = publishers.getOrDefault(event.publisher(), new Reading(event.at(), millis));
        long own = last.elapsed() + Math.max(0, Math.min(event.at() - last.clock(), LONGEST_GAP_MILLIS));
        publishers.put(event.publisher(), new Reading(event.at(), own));
        millis = Math.max(millis, own);
        return millis;
    }
}
