package dev.runboard.micronaut;

import dev.runboard.eventmodel.declared.HostBeans;
import io.micronaut.aop.Adapter;
import io.micronaut.context.BeanContext;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.core.type.Argument;
import io.micronaut.inject.BeanDefinition;
import io.micronaut.inject.ExecutableMethod;
import io.micronaut.inject.ProxyBeanDefinition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a context's beans from their definitions, and creates none of them. */
final class MicronautBeans {
    private MicronautBeans() {}

    static HostBeans of(BeanContext context) {
        Set<Class<?>> classes = new LinkedHashSet<>();
        Set<HostBeans.Listener> listeners = new LinkedHashSet<>();
        for (BeanDefinition<?> bean : context.getAllBeanDefinitions()) {
            if (ApplicationEventListener.class.isAssignableFrom(bean.getBeanType())) {
                HostBeans.Listener listener = listener(bean);
                listeners.add(listener);
                classes.add(listener.owner());
            } else {
                classes.add(writtenClass(bean));
            }
        }
        return new HostBeans(classes, listeners);
    }

    /** For an {@code @EventListener} method Micronaut makes an adapter, whose one method says what it stands for. */
    private static HostBeans.Listener listener(BeanDefinition<?> bean) {
        List<Class<?>> events = bean.getTypeArguments(ApplicationEventListener.class).stream()
                .<Class<?>>map(Argument::getType)
                .toList();
        for (ExecutableMethod<?, ?> method : bean.getExecutableMethods()) {
            Class<?> adapted = method.classValue(Adapter.class, Adapter.InternalAttributes.ADAPTED_BEAN)
                    .orElse(null);
            if (adapted != null) {
                String name = method.stringValue(Adapter.class, Adapter.InternalAttributes.ADAPTED_METHOD)
                        .orElse(null);
                return new HostBeans.Listener(adapted, name, events, List.of());
            }
        }
        return new HostBeans.Listener(writtenClass(bean), "onApplicationEvent", events, List.of());
    }

    /** Not a proxy's, and for a factory's lambda the factory's. */
    private static Class<?> writtenClass(BeanDefinition<?> bean) {
        Class<?> type = bean instanceof ProxyBeanDefinition<?> proxy ? proxy.getTargetType() : bean.getBeanType();
        return type == ApplicationEventListener.class ? bean.getDeclaringType().orElse(type) : type;
    }
}
