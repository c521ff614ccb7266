package dev.runboard.capture;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** Knows the objects that lead to an application's environment and configuration, which are never opened. */
final class Infrastructure {
    private static final Set<String> TYPES = Set.of(
            "java.lang.ClassLoader",
            "java.lang.ProcessEnvironment",
            "java.lang.ProcessEnvironment$StringEnvironment",
            "java.sql.Connection",
            "javax.sql.CommonDataSource",
            "jakarta.persistence.EntityManager",
            "jakarta.persistence.EntityManagerFactory",
            "jakarta.servlet.ServletContext",
            "org.springframework.beans.factory.BeanFactory",
            "org.springframework.boot.context.properties.source.ConfigurationPropertySource",
            "org.springframework.core.env.PropertyResolver",
            "org.springframework.core.env.PropertySource",
            "org.springframework.core.env.PropertySources",
            "com.microsoft.playwright.Playwright",
            "com.microsoft.playwright.Browser",
            "com.microsoft.playwright.BrowserContext",
            "com.microsoft.playwright.Page",
            "com.microsoft.playwright.Locator",
            "org.openqa.selenium.SearchContext",
            "io.micronaut.context.BeanLocator",
            "io.micronaut.context.env.PropertySource",
            "io.micronaut.core.value.PropertyResolver");

    private static final ClassValue<Boolean> BY_TYPE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return TYPES.contains(type.getName())
                    || (type.getSuperclass() != null && get(type.getSuperclass()))
                    || Arrays.stream(type.getInterfaces()).anyMatch(this::get);
        }
    };

    private Infrastructure() {}

    @SuppressWarnings("ReferenceEquality") // the JVM's own two maps are of ordinary types
    static boolean includes(Object value) {
        return BY_TYPE.get(value.getClass())
                || (value instanceof Map && (value == System.getenv() || value == System.getProperties()));
    }
}
