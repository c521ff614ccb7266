package dev.runboard.host;

import org.jspecify.annotations.Nullable;

/** The sender of a request, as the host knows them. It is valid only during the call that it is passed to. */
public interface Caller {
    /** The signed-in user's name. */
    @Nullable
    String userName();

    /** Whether the host's own sign-in has given them this role. */
    boolean hasRole(String role);

    /** A header of the request, whatever the case of its name. */
    @Nullable
    String header(String name);
}
