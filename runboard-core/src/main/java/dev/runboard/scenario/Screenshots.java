package dev.runboard.scenario;

import java.util.Optional;

/** Makes the hook that attaches a screenshot to every step. */
public final class Screenshots {
    private Screenshots() {}

    /** Takes one picture of a browser. */
    @FunctionalInterface
    public interface Camera<T> {
        byte[] png(T browser) throws Exception;
    }

    /**
     * Photographs the attempt's browser after each step, from the one that gave it to {@link StepContext#cleanUp} on. An
     * attempt with no such browser is left alone.
     */
    public static <T> StepHook afterEachStep(Class<T> browser, Camera<? super T> camera) {
        return new StepHook() {
            @Override
            public void around(Invocation step) throws Exception {
                step.proceed();
            }

            @Override
            public void after(EndedStep step) throws Exception {
                Optional<T> open = step.find(browser);
                if (open.isPresent()) {
                    step.attach("screenshot", "image/png", camera.png(open.get()));
                }
            }
        };
    }
}
