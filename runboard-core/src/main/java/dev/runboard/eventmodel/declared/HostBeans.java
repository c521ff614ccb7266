package dev.runboard.eventmodel.declared;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an adapter finds in its host's container, with no bean created for it. The framework's own need not be left out.
 *
 * @param classes of the beans, not of their proxies
 */
public record HostBeans(Collection<Class<?>> classes, Collection<Listener> listeners) {
    public static final HostBeans NONE = new HostBeans(List.of(), List.of());

    /**
     * One listener for application events.
     *
     * @param method the name of the method that listens, where there is one
     * @param emits what the framework publishes when it returns
     */
    public record Listener(Class<?> owner, @Nullable String method, List<Class<?>> consumes, List<Class<?>> emits) {}
}
