package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In what way a run failed, going by its first failure. */
public enum RunFailureKind {
    /** The test itself failed: a check, or an exception from the code under test. */
    @JsonProperty("assertion")
    ASSERTION,
    @JsonProperty("timeout")
    TIMEOUT,
    /** The network, the JVM or a class path gave way, a fault arose outside the tests, or results were lost. */
    @JsonProperty("infrastructure")
    INFRASTRUCTURE;

    private static final List<String> OF_THE_SURROUNDINGS = List.of(
            "ConnectException",
            "ConnectionException",
            "UnknownHostException",
            "NoRouteToHostException",
            "SocketException",
            "BindException",
            "OutOfMemoryError",
            "NoClassDefFoundError",
            "NoSuchMethodError",
            "UnsatisfiedLinkError");

    /** Goes by the exception's class too. An error with none is the board's or a worker's own. */
    public static RunFailureKind of(FailureKind failure, @Nullable String type) {
        return switch (failure) {
            case ASSERTION -> ASSERTION;
            case TIMEOUT, STUCK -> TIMEOUT;
            case ERROR -> {
                if (type == null || OF_THE_SURROUNDINGS.stream().anyMatch(type::endsWith)) {
                    yield INFRASTRUCTURE;
                }
                yield type.contains("Timeout") || type.contains("TimedOut") ? TIMEOUT : ASSERTION;
            }
        };
    }
}
