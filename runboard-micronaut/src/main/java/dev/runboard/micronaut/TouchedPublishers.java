package dev.runboard.micronaut;

import dev.runboard.scenario.Touches;
import dev.runboard.settings.ToolSettings;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.annotation.Requires;
import io.micronaut.context.condition.Condition;
import io.micronaut.context.condition.ConditionContext;
import io.micronaut.context.event.ApplicationEventPublisher;
import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import jakarta.inject.Singleton;
import java.util.concurrent.Future;

/**
 * Records the application events that a specification causes, as they are published. A listener for all events would
 * miss those published asynchronously, and would make Micronaut build the events that it spares while none listens.
 */
@Singleton
@Requires(condition = TouchedPublishers.Enabled.class)
final class TouchedPublishers implements BeanCreatedEventListener<ApplicationEventPublisher<Object>> {
    @Override
    public ApplicationEventPublisher<Object> onCreated(BeanCreatedEvent<ApplicationEventPublisher<Object>> created) {
        // A host's own publisher class is injected by that class, which a wrapper is not.
        boolean plain = ApplicationEventPublisher.class.equals(
                created.getBeanDefinition().getBeanType());
        return plain ? new Touching(created.getBean()) : created.getBean();
    }

    private record Touching(ApplicationEventPublisher<Object> publisher) implements ApplicationEventPublisher<Object> {
        @Override
        public void publishEvent(Object event) {
            Touches.applicationEvent(event);
            publisher.publishEvent(event);
        }

        @Override
        public Future<Void> publishEventAsync(Object event) {
            Touches.applicationEvent(event);
            return publisher.publishEventAsync(event);
        }

        @Override
        public boolean isEmpty() {
            return publisher.isEmpty();
        }
    }

    /** Reads {@code runboard.enabled} as the console does. */
    public static final class Enabled implements Condition {
        @Override
        @SuppressWarnings("rawtypes") // as Micronaut declares it
        public boolean matches(ConditionContext context) {
            return context.getBeanContext() instanceof ApplicationContext host
                    && ToolSettings.from(new EnvironmentSettings(host.getEnvironment()))
                            .enabled();
        }
    }
}
