package dev.runboard.capture;

import java.util.List;

/** Tells the platform's and the frameworks' classes, whose events and listeners are no part of an application's model. */
public final class Frameworks {
    private static final List<String> PACKAGES = List.of(
            "java.",
            "javax.",
            "jakarta.",
            "jdk.",
            "sun.",
            "com.sun.",
            "kotlin.",
            "groovy.",
            "reactor.",
            "org.springframework.",
            "org.springdoc.",
            "org.hibernate.",
            "org.apache.camel.",
            "org.apache.catalina.",
            "org.apache.kafka.",
            "org.eclipse.jetty.",
            "io.micronaut.",
            "io.micrometer.",
            "io.netty.");

    /** Applications that are built on Spring's samples often keep their package. */
    private static final String SAMPLES = "org.springframework.samples.";

    private Frameworks() {}

    public static boolean own(Class<?> type) {
        return type.isPrimitive() || type.isArray() || ownName(type.getName());
    }

    static boolean ownName(String name) {
        return !name.startsWith(SAMPLES) && PACKAGES.stream().anyMatch(name::startsWith);
    }
}
