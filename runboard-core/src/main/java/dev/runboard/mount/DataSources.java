package dev.runboard.mount;

import dev.runboard.trouble.Refusal;
import java.util.Collection;
import java.util.TreeSet;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Finds one of the host's DataSources. It is asked late, and only with {@code runboard.store=jdbc} and no URL. */
@FunctionalInterface
public interface DataSources {
    /**
     * Throws a {@link Refusal} if there is none to use.
     *
     * @param name the value of {@code runboard.jdbc.data-source}, if it is set
     */
    DataSource find(@Nullable String name);

    /** Says why no DataSource was chosen from those that the host has, given by their names. */
    static Refusal noneChosen(@Nullable String name, Collection<String> names) {
        String cause = names.isEmpty()
                ? "the application has given Runboard no DataSource. Give it one"
                : (name == null
                                ? "the application has several DataSources"
                                : "the application has no DataSource named " + name)
                        + ". Set runboard.jdbc.data-source to one of " + new TreeSet<>(names);
        return new Refusal(
                Refusal.Kind.UNAVAILABLE, "runboard.store is jdbc, but " + cause + ", or set runboard.jdbc.url.");
    }
}
