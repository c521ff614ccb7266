package dev.runboard.servlet.spring;

import dev.runboard.Runboard;
import java.util.stream.Stream;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ApplicationContextEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.core.env.Environment;

/**
 * Announces the console once the server listens, and closes it first of all: open streams would hold up a graceful
 * shutdown, and cleanups need the host's beans and its web server.
 */
final class ConsoleLifecycle implements ApplicationListener<ApplicationContextEvent> {
    private final Runboard runboard;
    private final ApplicationContext context;
    private final String servletPath;

    ConsoleLifecycle(Runboard runboard, ApplicationContext context, String servletPath) {
        this.runboard = runboard;
        this.context = context;
        this.servletPath = servletPath;
    }

    @Override
    public void onApplicationEvent(ApplicationContextEvent event) {
        // Child contexts, such as a management server's, publish here too.
        if (!runboard.enabled() || !context.equals(event.getApplicationContext())) {
            return;
        }
        if (event instanceof ContextRefreshedEvent) {
            runboard.announce(address(context.getEnvironment()) + servletPath);
        } else if (event instanceof ContextClosedEvent) {
            runboard.close();
        }
    }

    private static String address(Environment environment) {
        String port = environment.getProperty("local.server.port");
        String contextPath =
                environment.getProperty("server.servlet.context-path", "").replaceFirst("/$", "");
        if (port == null) {
            return contextPath;
        }
        boolean keyed = Stream.of("bundle", "key-store", "certificate")
                .anyMatch(key -> environment.containsProperty("server.ssl." + key));
        boolean tls = keyed && !"false".equalsIgnoreCase(environment.getProperty("server.ssl.enabled"));
        String bound = environment.getProperty("server.address", "");
        String host = bound.matches("|0\\.0\\.0\\.0|::|127\\.0\\.0\\.1")
                ? "localhost"
                : bound.contains(":") ? "[" + bound + "]" : bound;
        return (tls ? "https://" : "http://") + host + ":" + port + contextPath;
    }
}
