package dev.runboard.runs;

import java.util.regex.Pattern;

/** What a test's identity tells of it. */
public final class Identities {
    /** Failsafe's classes, which run after Surefire's and only in some builds. */
    private static final Pattern INTEGRATION = Pattern.compile("(?:^|\\.)IT[^.]*$|IT(?:Case)?(?:\\$[^.]*)?$");

    private Identities() {}

    /** The class of a JUnit test, or the feature of a scenario. */
    public static String classOf(String identity) {
        int end = identity.indexOf('#') >= 0 ? identity.indexOf('#') : identity.indexOf('/');
        return end < 0 ? identity : identity.substring(0, end);
    }

    public static boolean isIntegration(String className) {
        return className.contains("IT") && INTEGRATION.matcher(className).find();
    }

    /** Whether it is {@code Feature/Scenario}, and not {@code class#method}. */
    public static boolean isOfScenario(String identity) {
        int slash = identity.indexOf('/');
        return slash >= 0 && identity.lastIndexOf('#', slash) < 0;
    }
}
