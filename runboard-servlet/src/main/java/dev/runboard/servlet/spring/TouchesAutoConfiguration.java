package dev.runboard.servlet.spring;

import dev.runboard.settings.ToolSettings;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Records the application events that a specification causes. It needs no console, so a test with no server has it too. */
@AutoConfiguration
@Conditional(TouchesAutoConfiguration.Enabled.class)
public class TouchesAutoConfiguration {
    /** Not lazy even where all beans are: the first event may come while the context closes and makes no more beans. */
    @Bean
    @Lazy(false)
    TouchListener runboardTouches() {
        return new TouchListener();
    }

    /** Boot's own condition on a property would stop the host over a value that it cannot resolve. */
    static final class Enabled implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return ToolSettings.from(new BoundConfiguration(context.getEnvironment()))
                    .enabled();
        }
    }
}
