package dev.runboard.servlet.spring;

import dev.runboard.eventmodel.declared.HostBeans.Listener;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.MethodIntrospector;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.AnnotatedElementUtils;

/** Reads from a listener's signature what Spring gives it, and what Spring publishes when it returns. */
final class SpringListeners {
    private static final Set<String> REACTIVE =
            Set.of("reactor.core.publisher.Mono", "reactor.core.publisher.Flux", "org.reactivestreams.Publisher");

    private SpringListeners() {}

    /** Those with {@link EventListener}, or with an annotation that has it, as the transactional one does. */
    static List<Listener> methodsOf(Class<?> owner) {
        MethodIntrospector.MetadataLookup<EventListener> annotation =
                method -> AnnotatedElementUtils.findMergedAnnotation(method, EventListener.class);
        return MethodIntrospector.selectMethods(owner, annotation).entrySet().stream()
                .map(found -> listener(owner, found.getKey(), found.getValue()))
                .toList();
    }

    /** Empty where the type does not say what it listens to. */
    static Optional<Listener> implementing(Class<?> owner, ResolvableType type) {
        ResolvableType event = type.as(ApplicationListener.class).getGeneric();
        return event.toClass().isAssignableFrom(ApplicationEvent.class)
                ? Optional.empty()
                : Optional.of(new Listener(owner, "onApplicationEvent", List.of(payload(event)), List.of()));
    }

    private static Listener listener(Class<?> owner, Method method, EventListener annotation) {
        List<Class<?>> consumes = List.of(annotation.classes());
        if (consumes.isEmpty() && method.getParameterCount() == 1) {
            consumes = List.of(payload(ResolvableType.forMethodParameter(method, 0, owner)));
        }
        return new Listener(
                owner,
                method.getName(),
                consumes,
                List.of(published(ResolvableType.forMethodReturnType(method, owner))));
    }

    private static Class<?> payload(ResolvableType event) {
        return PayloadApplicationEvent.class.isAssignableFrom(event.toClass())
                ? event.as(PayloadApplicationEvent.class).getGeneric().toClass()
                : event.toClass();
    }

    private static Class<?> published(ResolvableType result) {
        Class<?> raw = result.toClass();
        if (result.isArray()) {
            return payload(result.getComponentType());
        } else if (Collection.class.isAssignableFrom(raw)) {
            return payload(result.asCollection().getGeneric());
        } else if (CompletionStage.class.isAssignableFrom(raw) || REACTIVE.contains(raw.getName())) {
            return published(result.getGeneric());
        }
        return payload(result);
    }
}
