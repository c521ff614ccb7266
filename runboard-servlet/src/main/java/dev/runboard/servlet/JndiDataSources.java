package dev.runboard.servlet;

import dev.runboard.mount.DataSources;
import dev.runboard.trouble.Refusal;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A container's DataSource, by the name that {@code runboard.jdbc.data-source} gives. */
final class JndiDataSources implements DataSources {
    @Override
    @SuppressWarnings("BanJNDI") // The name is the operator's, and is kept to the container's own java: namespace.
    public DataSource find(@Nullable String name) {
        if (name == null) {
            throw refusal("no DataSource is named");
        }
        String fullName = name.startsWith("java:") ? name : "java:comp/env/" + name;
        try {
            if (InitialContext.doLookup(fullName) instanceof DataSource found) {
                return found;
            }
            throw refusal(fullName + " is not a DataSource");
        } catch (NamingException e) {
            throw refusal("the container cannot give " + fullName + " ("
                    + e.getClass().getSimpleName() + ")");
        }
    }

    private static Refusal refusal(String cause) {
        return new Refusal(
                Refusal.Kind.UNAVAILABLE,
                "runboard.store is jdbc, but " + cause
                        + ". Set runboard.jdbc.data-source to a JNDI name such as jdbc/shop, or set runboard.jdbc.url.");
    }
}
