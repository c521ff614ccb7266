package dev.runboard.servlet.spring;

import dev.runboard.mount.Console;
import jakarta.servlet.ServletContext;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ApplicationContextEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;

/**
 * Announces the console once the server listens, and closes it first of all: open streams would hold up a graceful
 * shutdown, and cleanups need the host's beans and its web server.
 */
final class ConsoleLifecycle implements ApplicationListener<ApplicationEvent> {
    private final Console runboard;
    private final ApplicationContext context;

    ConsoleLifecycle(Console runboard, ApplicationContext context) {
        this.runboard = runboard;
        this.context = context;
    }

    @Override
    public void onApplicationEvent(ApplicationEvent event) {
        if (event instanceof ApplicationContextEvent change) {
            follow(change);
        } else if (event instanceof ApplicationReadyEvent ready
                && context.equals(ready.getApplicationContext())
                && server() != null) {
            // Only now have the host's runners, which may seed its data, finished.
            runboard.hostReady();
        }
    }

    private void follow(ApplicationContextEvent event) {
        // Child contexts, such as a management server's, publish here too.
        if (!runboard.enabled() || !context.equals(event.getApplicationContext())) {
            return;
        }
        if (event instanceof ContextRefreshedEvent) {
            announce();
        } else if (event instanceof ContextClosedEvent) {
            runboard.close();
        }
    }

    /** Null in a MockMvc test, where a link would lead nowhere and no scenario could reach the host. */
    private @Nullable ServletContext server() {
        ServletContext servlets = context.getBeanProvider(ServletContext.class).getIfUnique();
        return servlets == null || "MockServletContext".equals(servlets.getServerInfo()) ? null : servlets;
    }

    private void announce() {
        ServletContext servlets = server();
        if (servlets != null) {
            BootSettings boot = new BootSettings(context.getEnvironment());
            runboard.announce(boot.origin() + servlets.getContextPath() + boot.servletPath());
        }
    }
}
