package dev.runboard.worker;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** From a worker to its runner. Every order gets any number of {@link Alive}, and then exactly one other reply. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Reply.Alive.class, name = "alive"),
    @JsonSubTypes.Type(value = Reply.Discovered.class, name = "discovered"),
    @JsonSubTypes.Type(value = Reply.WarmedUp.class, name = "warmedUp"),
    @JsonSubTypes.Type(value = Reply.Done.class, name = "done"),
    @JsonSubTypes.Type(value = Reply.Refused.class, name = "refused")
})
public sealed interface Reply {
    /**
     * Comes every second while an order is carried out, from a thread of its own, so also while a test hangs.
     *
     * @param test the identity of the test that has been running longest, or else of the class that is being set up
     * @param quietMillis since a test or a class last began or ended, or else since the order came
     */
    record Alive(@Nullable String test, long quietMillis) implements Reply {}

    /**
     * The tests of the scope, one for each identity.
     *
     * @param problems the classes whose tests could not be told. A run of all tests has a fault for each
     */
    record Discovered(List<FoundTest> tests, List<ClassProblem> problems) implements Reply {}

    record ClassProblem(String className, String reason) {}

    record WarmedUp() implements Reply {}

    /**
     * The lane is closed, and the worker can take another order.
     *
     * @param undelivered why the board lacks some of the events; absent when it has them all
     * @param scenarios those that a test factory turned out to make, which no discovery can tell. Registered, they can
     *     be run one by one; their addresses hold for as long as discovery gives a test the same one
     */
    record Done(@Nullable String undelivered, List<FoundTest> scenarios) implements Reply {}

    /**
     * Nothing was run or published, and the worker can take another order.
     *
     * @param unknown the identities that this module does not have, if that is the reason
     */
    record Refused(String reason, List<String> unknown) implements Reply {}
}
