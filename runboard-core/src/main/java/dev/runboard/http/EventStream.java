package dev.runboard.http;

import java.io.IOException;

/** A response that is held open without a thread, and written to as there is news. */
public final class EventStream {
    /** What a viewer is sent, and when the response ends. Only the thread of {@link Streams} calls it. */
    interface Delivery {
        /** Whether the viewer has no board yet, and so should get one that is up to the moment. */
        boolean lacksBoard();

        /** Sends what is due, and says whether the response should stay open. */
        boolean push(StreamSink sink, Overview board) throws IOException;
    }

    private final Streams streams;
    final Delivery delivery;

    EventStream(Streams streams, Delivery delivery) {
        this.streams = streams;
        this.delivery = delivery;
    }

    /** Starts sending. The adapter has sent the headers. */
    public void open(StreamSink sink) {
        streams.add(this, sink);
    }

    /** The sink has become ready again. */
    public void wake() {
        streams.wake();
    }

    /** The connection is gone. */
    public void closed() {
        streams.remove(this);
    }
}
