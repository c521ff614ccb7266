package dev.runboard.cli.workers;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.worker.Order;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each order a JVM, and keeps a few warm. It is for one thread. */
public final class Workers implements AutoCloseable {
    private final Launcher launcher;
    private final int mostWarm;
    /** By module, the one that has waited longest first. */
    private final Map<String, Worker> warm = new LinkedHashMap<>();
    /** Those that will take no other order. They end after the result is reported, and before the next JVM works. */
    private final List<Worker> spent = new ArrayList<>();

    public Workers(Launcher launcher, int mostWarm) {
        this.launcher = launcher;
        this.mostWarm = mostWarm;
    }

    /** In a JVM that has done nothing before, and does nothing after. */
    public Outcome askCold(ModuleCode code, Order order, BooleanSupplier stop) {
        // What a warm one has cached may hold a port or a database that these tests need.
        Optional.ofNullable(warm.get(code.key()))
                .filter(Worker::hasRunTests)
                .ifPresent(used -> spent.add(warm.remove(code.key())));
        return ask(null, code, order, stop, spent::add);
    }

    /** In the module's warm JVM, if that was started on this very code, or else in a new one that is then kept. */
    public Outcome askWarm(ModuleCode code, Order order, BooleanSupplier stop) {
        Worker kept = warm.remove(code.key());
        if (kept != null && !(kept.isAlive() && kept.code.equals(code))) {
            spent.add(kept);
            kept = null;
        }
        return ask(kept, code, order, stop, this::keep);
    }

    private Outcome ask(
            @Nullable Worker kept, ModuleCode code, Order order, BooleanSupplier stop, Consumer<Worker> afterwards) {
        retireSpent();
        try {
            Worker worker = kept != null ? kept : launcher.start(code);
            Outcome outcome = worker.ask(order, stop);
            if (outcome instanceof Outcome.Answered) {
                afterwards.accept(worker);
            }
            return outcome;
        } catch (CommandFailure failure) {
            return new Outcome.NotStarted(String.valueOf(failure.getMessage()));
        }
    }

    private void keep(Worker worker) {
        warm.put(worker.code.key(), worker);
        if (warm.size() > mostWarm) {
            spent.add(warm.remove(warm.keySet().iterator().next()));
        }
    }

    /** Ends the JVMs that are not of this code. */
    public void keepOnly(List<ModuleCode> current) {
        List<Worker> stale = warm.values().stream()
                .filter(worker -> !worker.isAlive() || !current.contains(worker.code))
                .toList();
        warm.values().removeAll(stale);
        spent.addAll(stale);
        retireSpent();
    }

    /** Gets the module's JVM ready for its first run, if it has one or there is room for one. */
    public void warmUp(ModuleCode code, @Nullable String boardUrl, BooleanSupplier stop) {
        Worker kept = warm.get(code.key());
        if (kept == null ? warm.size() < mostWarm : !kept.isWarmedUp()) {
            var unused = askWarm(code, new Order.WarmUp(boardUrl), stop);
        }
    }

    private void retireSpent() {
        spent.parallelStream().forEach(Worker::retire);
        spent.clear();
    }

    @Override
    public void close() {
        keepOnly(List.of());
    }
}
