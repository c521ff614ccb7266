package dev.runboard.wire;

import dev.runboard.event.Envelope;
import java.util.List;

/** A page of a run's log. */
public record EventPage(List<Envelope> events, long cursor, boolean more) {}
