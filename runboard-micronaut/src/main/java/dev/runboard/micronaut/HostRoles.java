package dev.runboard.micronaut;

import java.security.Principal;

/** Tells a user's roles. Micronaut itself knows only names, so there is none without Micronaut Security. */
interface HostRoles {
    boolean has(Principal user, String role);
}
