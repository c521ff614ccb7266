package dev.runboard.access;

import dev.runboard.host.Authorizer;
import dev.runboard.host.Caller;
import dev.runboard.host.Right;
import dev.runboard.trouble.Notices;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rights that the host's roles or its authorizer give a caller. */
public final class HostRights {
    private final Map<Right, List<String>> roles;
    private final @Nullable Authorizer authorizer;

    public HostRights(Map<Right, List<String>> roles, @Nullable Authorizer authorizer) {
        this.roles = roles;
        this.authorizer = authorizer;
    }

    public Set<Right> of(Caller caller) {
        Set<Right> rights = EnumSet.noneOf(Right.class);
        for (Right right : Right.values()) {
            try {
                if (roles.getOrDefault(right, List.of()).stream().anyMatch(caller::hasRole)
                        || (authorizer != null && authorizer.allows(caller, right))) {
                    rights.add(right);
                }
            } catch (RuntimeException e) {
                Notices.LOG.log(
                        System.Logger.Level.WARNING,
                        "The right to " + right + " is denied because the host's check threw " + e);
            }
        }
        return rights;
    }
}
