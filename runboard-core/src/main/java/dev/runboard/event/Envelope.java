package dev.runboard.event;

import dev.runboard.model.Required;

/**
 * An event with its place in the log.
 *
 * @param seq its number in the run, from 1; the store assigns it and ignores what a publisher sends
 * @param publisher who wrote it; the ids inside the event mean something only to this publisher
 * @param n the publisher's own number for it, from 1; it makes resending safe and loss visible
 * @param at when it happened, by the publisher's clock
 */
public record Envelope(long seq, String publisher, long n, long at, RunEvent event) {
    public Envelope {
        Required.field("publisher", publisher);
        Required.field("event", event);
    }
}
