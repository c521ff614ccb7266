package dev.runboard.system.harness;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.springframework.boot.Banner;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

/** A Spring Boot application on embedded Tomcat in the test's own JVM, so that a test can reach into its scenarios. */
public final class BootHost implements Host {
    /** Spring Security is on the class path; these settings leave it out. */
    public static final String NO_SECURITY =
            "spring.autoconfigure.exclude=org.springframework.boot.autoconfigure.security.servlet.SecurityAutoConfiguration,org.springframework.boot.autoconfigure.security.servlet.UserDetailsServiceAutoConfiguration";

    @EnableAutoConfiguration
    static class Application {}

    private final ConfigurableApplicationContext context;

    /**
     * Starts it.
     *
     * @param beans configuration classes, and ready-made beans
     */
    public BootHost(Path home, List<?> beans, String... settings) {
        SpringApplicationBuilder builder = new SpringApplicationBuilder(Application.class)
                .bannerMode(Banner.Mode.OFF)
                .registerShutdownHook(false)
                .properties(
                        "server.port=0",
                        "server.address=127.0.0.1",
                        "logging.level.root=warn",
                        "spring.application.name=shop",
                        "runboard.allow=*",
                        "runboard.home=" + home)
                .properties(settings);
        for (Object bean : beans) {
            if (bean instanceof Class<?> configuration) {
                builder.sources(configuration);
            } else {
                builder.initializers(early -> early.getBeanFactory()
                        .registerSingleton(UUID.randomUUID().toString(), bean));
            }
        }
        context = builder.run();
    }

    /** Scheme, host and port. */
    public String origin() {
        return "http://localhost:" + setting("local.server.port", "");
    }

    @Override
    public String mount() {
        return origin()
                + setting("server.servlet.context-path", "")
                + setting("spring.mvc.servlet.path", "")
                + setting("runboard.path", "/test-runs");
    }

    private String setting(String key, String fallback) {
        return context.getEnvironment().getProperty(key, fallback);
    }

    @Override
    public void close() {
        context.close();
    }
}
