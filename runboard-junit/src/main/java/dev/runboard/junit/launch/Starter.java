package dev.runboard.junit.launch;

import java.util.List;

/** The program that called JUnit's launcher. */
public enum Starter {
    /** A JVM that Surefire or Failsafe forked. */
    MAVEN_FORK("maven", "org.apache.maven.surefire.booter.ForkedBooter"),
    /** Maven's own JVM, with {@code forkCount=0}. */
    MAVEN_ITSELF("maven", "org.apache.maven.plugin.surefire."),
    GRADLE("gradle", "org.gradle."),
    IDE("ide", "com.intellij.", "org.eclipse.jdt.", "com.microsoft.java.test."),
    /** It runs the tests thousands of times against code that it broke on purpose. */
    MUTATION_TESTING("pitest", "org.pitest."),
    /** A resident runner's worker, which brings a listener of its own. */
    RUNNER("runner", "dev.runboard.junit.host.Execution"),
    OTHER("junit");

    final String via;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> classes;

    Starter(String via, String... classes) {
        this.via = via;
        this.classes = List.of(classes);
    }

    /** Tells it from the stack, since properties and variables are passed on to processes that it did not start. */
    public static Starter of(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            for (Starter starter : values()) {
                for (String prefix : starter.classes) {
                    if (frame.getClassName().startsWith(prefix)) {
                        return starter;
                    }
                }
            }
        }
        return OTHER;
    }

    /** Surefire executes a plan for each class of a reused fork, and another for each rerun. */
    public boolean executesSeveralPlans() {
        return this == MAVEN_FORK || this == MAVEN_ITSELF || this == RUNNER;
    }
}
