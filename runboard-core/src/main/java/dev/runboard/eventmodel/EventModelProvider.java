package dev.runboard.eventmodel;

/** Gives an Event Model. Make it a bean of the host, or name it in {@code META-INF/services}. */
@FunctionalInterface
public interface EventModelProvider {
    EventModel eventModel();
}
