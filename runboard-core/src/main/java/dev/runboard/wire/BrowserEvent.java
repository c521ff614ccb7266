package dev.runboard.wire;

import dev.runboard.event.RunEvent;
import dev.runboard.model.Required;

/**
 * An event from the page.
 *
 * @param offset milliseconds since the page got its turn, because its clock need not be the server's
 */
public record BrowserEvent(long offset, RunEvent event) {
    public BrowserEvent {
        Required.field("event", event);
    }
}
