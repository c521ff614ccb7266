package dev.runboard.junit.publishing;

import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.launch.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something that waits to be sent. */
public sealed interface Parcel {
    /** What an entry of the queue costs, with a small event. */
    int OVERHEAD = 100;

    /** Under pressure the lightest goes first. */
    enum Weight {
        /** A heartbeat, which only a publisher with nothing else to send needs. */
        IDLE,
        /** Output, steps and files. Dropping some leaves a line in the test's log. */
        DETAIL,
        /** Dropping one leaves a gap in the numbers, which keeps the run from passing. */
        RESULT,
        /** Never dropped. */
        ESSENTIAL
    }

    default Weight weight() {
        return Weight.ESSENTIAL;
    }

    /** Roughly the memory that it holds. */
    default long bytes() {
        return OVERHEAD;
    }

    /** The test that it is about, or zero. */
    default long test() {
        return 0;
    }

    /** An event that is made on the sender's thread, once for each board. There may be none after all. */
    record Event(Weight weight, long test, long at, long bytes, Function<Launch, @Nullable RunEvent> event)
            implements Parcel {}

    /** The end of a test's attempt, ahead of which the log says what it lacks. */
    record Ending(Event event) implements Parcel {
        @Override
        public Weight weight() {
            return event.weight();
        }

        @Override
        public long bytes() {
            return event.bytes();
        }

        @Override
        public long test() {
            return event.test();
        }
    }

    /** A file's bytes, and the event that tells of them. */
    record Upload(Content source, long bytes, long at, TestEvent.Attached attached) implements Parcel {
        /** Opened on the sender's thread, once for each board. */
        public interface Content {
            InputStream open() throws IOException;
        }

        @Override
        public Weight weight() {
            return Weight.DETAIL;
        }

        @Override
        public long test() {
            return attached.test();
        }
    }

    /** A value to mask from here on. */
    record Secret(String value) implements Parcel {}

    /** Runs once all that came before it has arrived. */
    record Receipt(Runnable arrived) implements Parcel {}

    /** Stands for this many results that were dropped. */
    record Gap(long events) implements Parcel {}
}
