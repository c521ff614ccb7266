package dev.runboard.store;

import dev.runboard.database.DatabaseAway;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A failure of a store that is not a disk's. Its message has the cause and the remedy. */
public class StoreFault extends IOException {
    private static final long serialVersionUID = 1;

    public StoreFault(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** The cause and the remedy of any store's failure, in whole sentences that name no path. */
    public static String explain(IOException fault) {
        return isWorded(fault)
                ? String.valueOf(fault.getMessage())
                : DiskFault.reason(fault) + ". Free some space, or set runboard.home to a folder that can be written.";
    }

    /** The same for a failure to read. */
    public static String explainReading(IOException fault) {
        return isWorded(fault)
                ? String.valueOf(fault.getMessage())
                : DiskFault.reason(fault) + ". Check the permissions under runboard.home.";
    }

    /** Whether the database is away, as opposed to there and refusing. */
    public static boolean isOutage(IOException fault) {
        return fault instanceof DatabaseAway || fault.getCause() instanceof DatabaseAway;
    }

    /** Whether the store as a whole has failed, which says nothing about the one thing that was asked for. */
    public static boolean isWorded(IOException fault) {
        return fault instanceof StoreFault || fault instanceof DatabaseAway;
    }
}
