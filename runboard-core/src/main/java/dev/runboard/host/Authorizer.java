package dev.runboard.host;

/**
 * The host's say in who may use the console. Supplying one selects {@code runboard.access=host}. It is called on the
 * request's own thread, so the host's security context is in place. An exception denies.
 */
@FunctionalInterface
public interface Authorizer {
    /** Is asked for each right by itself, and for every request, so it should be quick. */
    boolean allows(Caller caller, Right right);
}
