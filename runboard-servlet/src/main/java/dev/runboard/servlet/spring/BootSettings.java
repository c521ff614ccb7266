package dev.runboard.servlet.spring;

import dev.runboard.mount.LinkHost;
import java.util.stream.Stream;
import org.springframework.core.env.Environment;

/** What Runboard needs of Boot's own settings. One that cannot be read counts as not set: that is the host's affair. */
final class BootSettings {
    private static final int SPRING_SECURITY_ORDER = -100;

    private final Environment environment;

    BootSettings(Environment environment) {
        this.environment = environment;
    }

    String name() {
        return read("spring.application.name", String.class, "");
    }

    int securityOrder() {
        return read("spring.security.filter.order", Integer.class, SPRING_SECURITY_ORDER);
    }

    /** Filters run only where a servlet is mapped, so the console lives below Spring MVC's path, as Actuator does. */
    String servletPath() {
        return read("spring.mvc.servlet.path", String.class, "").replaceFirst("/$", "");
    }

    /** Scheme, host and port of the embedded server; empty in a WAR, whose container keeps them to itself. */
    String origin() {
        int port = read("local.server.port", Integer.class, -1);
        if (port < 0) {
            return "";
        }
        boolean keyed = Stream.of("bundle", "key-store", "certificate")
                .anyMatch(key -> environment.containsProperty("server.ssl." + key));
        boolean tls = keyed && read("server.ssl.enabled", Boolean.class, true);
        String host = LinkHost.of(read("server.address", String.class, ""));
        return (tls ? "https://" : "http://") + host + ":" + port;
    }

    private <T> T read(String key, Class<T> type, T fallback) {
        try {
            return environment.getProperty(key, type, fallback);
        } catch (RuntimeException unresolvable) {
            return fallback;
        }
    }
}
