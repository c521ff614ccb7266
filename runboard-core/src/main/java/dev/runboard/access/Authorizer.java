package dev.runboard.access;

/**
 * The host's say in who may use the console. Supplying one selects {@code runboard.access=host}. It is called on the
 * request's own thread, so the host's security context is in place. An exception denies.
 */
@FunctionalInterface
public interface Authorizer {
    boolean allows(Caller caller, Right right);
}
