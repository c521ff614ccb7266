package dev.runboard.wire;

import dev.runboard.model.Required;

/**
 * A file that a step of the executing page attaches.
 *
 * @param size of the whole file, of which the page sends no more than the server can keep
 */
public record BrowserFile(
        String ticket, String page, long turn, long step, String name, String mediaType, long size, String base64) {
    public BrowserFile {
        Required.field("ticket", ticket);
        Required.field("page", page);
        Required.field("name", name);
        Required.field("mediaType", mediaType);
        Required.field("base64", base64);
    }
}
