package dev.runboard.wire;

import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the executing page has to say. With no turn, it asks for one. It is safe to resend.
 *
 * @param page a random id of this load of the page
 * @param sent how many events of the turn came before these
 * @param secrets values to mask from these events on
 * @param halts where a debug turn waits, once these events have happened
 */
public record BrowserReport(
        String ticket,
        String page,
        @Nullable Long turn,
        long sent,
        List<BrowserEvent> events,
        List<String> secrets,
        @Nullable List<BrowserHalt> halts) {
    public BrowserReport {
        Required.field("ticket", ticket);
        Required.field("page", page);
        events = Required.list("events", events);
        secrets = Required.list("secrets", secrets);
        halts = halts == null ? null : Required.list("halts", halts);
    }
}
