package dev.runboard.eventmodel;

/** Gives an Event Model. Make it a bean of the host, or name it in {@code META-INF/services}. */
@FunctionalInterface
public interface EventModelProvider {
    /** Is called when the console first needs the model. Throwing, or returning null, costs only this part of it. */
    EventModel eventModel();
}
