package dev.runboard.servlet.spring;

import dev.runboard.Runboard;
import jakarta.servlet.ServletContext;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ApplicationContextEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;

/**
 * Announces the console once the server listens, and closes it first of all: open streams would hold up a graceful
 * shutdown, and cleanups need the host's beans and its web server.
 */
final class ConsoleLifecycle implements ApplicationListener<ApplicationContextEvent> {
    private final Runboard runboard;
    private final ApplicationContext context;

    ConsoleLifecycle(Runboard runboard, ApplicationContext context) {
        this.runboard = runboard;
        this.context = context;
    }

    @Override
    public void onApplicationEvent(ApplicationContextEvent event) {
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

    private void announce() {
        ServletContext servlets = context.getBeanProvider(ServletContext.class).getIfUnique();
        // A MockMvc test has no server, so its link would lead nowhere.
        if (servlets != null && !"MockServletContext".equals(servlets.getServerInfo())) {
            BootSettings boot = new BootSettings(context.getEnvironment());
            runboard.announce(boot.origin() + servlets.getContextPath() + boot.servletPath());
        }
    }
}
