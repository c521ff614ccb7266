package dev.runboard.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.database.Database;
import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.fixtures.TestClock;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.json.Json;
import dev.runboard.masking.Masking;
import dev.runboard.replicas.Alone;
import dev.runboard.store.LogBytes;
import dev.runboard.store.RunStore;
import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.store.files.FileStore;
import dev.runboard.store.postgres.PostgresStore;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Appended;
import dev.runboard.wire.Retention;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** One replica's runs on a real database, over a line that a test can cut or slow down. */
final class Sharer implements AutoCloseable {
    /** What happens to each call of the store, by its name. It must make the call for it to take effect. */
    @FunctionalInterface
    interface Line {
        Line CLEAR = (name, call) -> call.call();
        Line CUT = (name, call) -> {
            throw new StoreFault("The line is cut.", null);
        };

        @Nullable
        Object pass(String name, Callable<@Nullable Object> call) throws Exception;
    }

    final Runs runs;
    final Store store;
    volatile Line line = Line.CLEAR;
    private final @Nullable Database database;
    private final TestClock clock;

    /** With no URL, it is alone on files. */
    Sharer(@Nullable String url, Path home, TestClock clock) throws IOException {
        this.clock = clock;
        database = url == null ? null : TestPostgres.open(url);
        store = overTheLine(
                Store.class,
                database == null
                        ? FileStore.open(home, new Notices())
                        : PostgresStore.open(database, new Alone("test", null, 1), home));
        runs = new Runs(store, new Masking(List.of(), List.of()), new Notices(), clock, new Retention(2, 1), Set.of());
    }

    private <T> T overTheLine(Class<T> type, Object real) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
                    Callable<@Nullable Object> call = () -> {
                        try {
                            return method.invoke(real, given);
                        } catch (InvocationTargetException e) {
                            throw e.getCause() instanceof Exception cause ? cause : e;
                        }
                    };
                    Class<?> result = method.getReturnType();
                    if (result == RunStore.class || result == LogBytes.class) {
                        return overTheLine(result, Objects.requireNonNull(call.call()));
                    }
                    return method.getExceptionTypes().length == 0 ? call.call() : line.pass(method.getName(), call);
                }));
    }

    /** Sends events of the publisher "p", numbered from {@code first}. */
    Appended send(String run, long first, RunEvent... events) {
        StringBuilder lines = new StringBuilder();
        long n = first;
        for (RunEvent event : events) {
            lines.append(new String(Json.write(new Envelope(0, "p", n++, clock.millis(), event)), UTF_8))
                    .append('\n');
        }
        return runs.receive(run, Batch.read(lines.toString().getBytes(UTF_8)));
    }

    List<RunEvent> events(String run) {
        runs.catchUp(run);
        return EventPages.of(runs.get(run), 0).events().stream()
                .map(Envelope::event)
                .toList();
    }

    @Override
    public void close() throws IOException {
        line = Line.CLEAR;
        runs.close();
        store.close();
        if (database != null) {
            database.close();
        }
    }
}
