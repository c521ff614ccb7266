package dev.runboard.wire;

/**
 * Lets one tab execute the browser scenarios of one run, and report on nothing else.
 *
 * @param root the application's own root, relative to the mount
 */
public record BrowserTicket(String ticket, String root) {}
