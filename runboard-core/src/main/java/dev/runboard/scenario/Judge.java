package dev.runboard.scenario;

import static java.util.Objects.requireNonNull;

/**
 * Decides whether a text meets a rubric, for {@link Checks#judge}. The host supplies one: as a bean, in {@code
 * META-INF/services} or to the builder.
 *
 * <p>It is called on a thread of its own, possibly several times at once, and is interrupted when its time is up or the
 * step is stopped. Secrets in the rubric and the text are already masked. Throwing or returning null fails the check.
 */
@FunctionalInterface
public interface Judge {
    /** Says whether the text meets the rubric, and why. */
    Ruling judge(String rubric, String text) throws Exception;

    /**
     * A judge's answer.
     *
     * @param reasoning why; its first line becomes a failure's message
     * @param model who answered, such as a model's name and version
     */
    record Ruling(boolean passed, String reasoning, String model) {
        public Ruling {
            requireNonNull(reasoning, "A ruling needs its reasoning");
            requireNonNull(model, "A ruling needs the name of its model");
        }
    }
}
