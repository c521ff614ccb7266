package dev.runboard.cli.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;

/** Turns Ctrl-C and SIGTERM into a request to stop, and holds the exit back for a while until the command has. */
public final class Interruption {
    private static final int GRACE_SECONDS = 30;

    private final CountDownLatch asked = new CountDownLatch(1);

    /** Does the work, and ends the process with its exit code even if a signal came. */
    public static int around(ToIntFunction<Interruption> work) {
        Interruption interruption = new Interruption();
        CompletableFuture<Integer> exitCode = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            interruption.asked.countDown();
            Runtime.getRuntime()
                    .halt(exitCode.completeOnTimeout(ExitCode.TROUBLE, GRACE_SECONDS, TimeUnit.SECONDS)
                            .join());
        });
        Runtime.getRuntime().addShutdownHook(hook);
        int code = ExitCode.TROUBLE;
        try {
            code = work.applyAsInt(interruption);
        } catch (CommandFailure failure) {
            // Said here, since the hook may end the process before any caller could.
            Output.remark(String.valueOf(failure.getMessage()));
        } finally {
            exitCode.complete(code);
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException exitHasBegun) {
                // The hook ends the process.
            }
        }
        return code;
    }

    public boolean isAsked() {
        return asked.getCount() == 0;
    }

    /** A signal that comes meanwhile cuts the pause short. */
    public void pause(long millis) {
        try {
            if (isAsked()) {
                Thread.sleep(millis);
            } else {
                var unused = asked.await(millis, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            asked.countDown();
        }
    }
}
