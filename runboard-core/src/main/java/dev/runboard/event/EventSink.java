package dev.runboard.event;

/** Where one publisher's events go. It is called from any thread, also an interrupted one, and never throws. */
public interface EventSink {
    /** Stamps, numbers and appends the event before it returns. */
    void emit(RunEvent event);

    /** The same, for an event that happened earlier. */
    void emit(RunEvent event, long at);

    /** Masks this value wherever it stands in later events of the run. */
    void registerSecret(String value);

    /**
     * Stores a file, masked if it is text, and appends the event for it; or else a log line that says why it could not.
     * The sink may keep the array.
     */
    void attach(TestEvent.Attached file, byte[] content);

    /** The text as the run would record it now. */
    String mask(String text);
}
