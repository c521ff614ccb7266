package dev.runboard.engine;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;

/**
 * What differs between running in a host and running inside a test framework's test.
 *
 * @param onCallingThread whether steps in order run on the thread that asked, which then cannot leave one behind
 * @param stepIds gives a step's id from its position in the attempt; both count up from 1
 * @param onAttemptEnd is told the failed steps of each attempt on the server
 */
record Conduct(boolean onCallingThread, LongUnaryOperator stepIds, Consumer<List<FailedStep>> onAttemptEnd) {
    static final Conduct IN_HOST = new Conduct(false, position -> position, failed -> {});
}
