package dev.runboard.wire;

import java.util.List;

/**
 * The notifications after a cursor, the oldest first.
 *
 * @param cursor what to ask after next; it keeps growing across a restart
 * @param incomplete whether some have made way for later ones
 */
public record NotificationPage(List<Notification> notifications, long cursor, boolean incomplete) {}
