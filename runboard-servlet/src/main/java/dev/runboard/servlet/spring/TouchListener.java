package dev.runboard.servlet.spring;

import dev.runboard.scenario.Touches;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.core.Ordered;

/** Hears every application event: first, so that a listener that throws hides none. */
final class TouchListener implements ApplicationListener<ApplicationEvent>, Ordered {
    @Override
    public void onApplicationEvent(ApplicationEvent event) {
        Touches.applicationEvent(event instanceof PayloadApplicationEvent<?> wrapper ? wrapper.getPayload() : event);
    }

    /** Only the publishing thread knows its step, and a host's multicaster may have an executor. */
    @Override
    public boolean supportsAsyncExecution() {
        return false;
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }
}
