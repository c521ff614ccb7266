package dev.runboard.micronaut;

import dev.runboard.mount.Console;
import io.micronaut.context.BeanContext;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.context.event.ShutdownEvent;
import io.micronaut.core.order.Ordered;
import io.micronaut.runtime.graceful.GracefulShutdownCapable;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Closes the console first of all: open streams would hold up a graceful shutdown, and cleanups need the host's beans. */
@Singleton
final class ConsoleShutdown implements ApplicationEventListener<ShutdownEvent>, GracefulShutdownCapable, Ordered {
    private final BeanContext context;

    ConsoleShutdown(BeanContext context) {
        this.context = context;
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public void onApplicationEvent(ShutdownEvent event) {
        close();
    }

    /** Micronaut's listener for a graceful shutdown has the highest precedence too, and may be called before this one. */
    @Override
    public CompletionStage<?> shutdownGracefully() {
        close();
        return CompletableFuture.completedFuture(null);
    }

    /** A context that never made a console does not get one now. */
    private void close() {
        context.getActiveBeanRegistrations(Console.class)
                .forEach(console -> console.getBean().close());
    }
}
