package dev.runboard.wire;

import dev.runboard.model.Required;

/** A page's word to a run that its tab started. Each load of the page has a new id. */
public record Presence(String page, PageState state) {
    public Presence {
        Required.field("page", page);
        Required.field("state", state);
    }
}
