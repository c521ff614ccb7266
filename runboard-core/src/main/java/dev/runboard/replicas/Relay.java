package dev.runboard.replicas;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Has another replica answer a request that needs its memory. */
public interface Relay {

    /**
     * Returns the answer, or nothing if this replica turns out to be the one. A request is executed at most once.
     *
     * @param target who is to answer, or empty while nobody is; asked again if that one dies before it has taken the call
     * @throws Refusal if there is no answer; it says whether the request may have been executed
     */
    Optional<byte[]> call(Supplier<Optional<Replica>> target, byte[] request);

    /** Begins to take calls. The answerer is called on many threads, may block, and must not throw. */
    void answerWith(UnaryOperator<byte[]> answerer);

    /** Somebody is using this replica's console, so the others should listen closely. It does no I/O. */
    void expectCalls();

    /** For the board's timer. */
    void tend() throws IOException;

    /** Leaves further calls for whoever takes over. Those that were taken are still answered. */
    void stopTaking();
}
