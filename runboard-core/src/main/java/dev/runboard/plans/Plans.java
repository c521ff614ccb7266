package dev.runboard.plans;

import dev.runboard.catalog.Catalog;
import dev.runboard.model.RunSummary;
import dev.runboard.plans.view.PlanDefinition;
import dev.runboard.plans.view.PlanDetail;
import dev.runboard.plans.view.PlanEntry;
import dev.runboard.plans.view.PlanListing;
import dev.runboard.plans.view.PlanSteered;
import dev.runboard.queue.RunQueue;
import dev.runboard.queue.Stop;
import dev.runboard.runs.Runs;
import dev.runboard.store.Store;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.RunList;
import dev.runboard.wire.Stopped;
import java.time.Clock;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * An application's plans and ladders: listing, editing and steering them. It is safe to use from any thread. Its lock is
 * taken before the queue's, and never by one who holds that.
 */
public final class Plans implements AutoCloseable {
    private static final int MOST_PLANS = 100;

    /** A plan at rest needs only to learn of a new commit, which costs a look at the checkout. */
    private static final int LOOKS_PER_FULL_LOOK = 20;

    private final boolean temporary;
    private final Catalog catalog;
    private final Deployed deployed;
    private final Clock clock;
    private final Flights flights;
    private final Shelf shelf;
    private final Views views;
    private final Steering steering;
    private final Pacer pacer;
    private volatile boolean closed;
    private long looks;

    /** Reads nothing yet. */
    public Plans(
            Store store,
            Catalog catalog,
            Runs runs,
            RunQueue queue,
            Launch launch,
            Deployed deployed,
            Notices notices,
            Clock clock,
            ThreadFactory threads) {
        this.temporary = store.isTemporary();
        this.catalog = catalog;
        this.deployed = deployed;
        this.clock = clock;
        flights = new Flights(runs, queue, launch);
        shelf = new Shelf(store, flights, notices, clock);
        views = new Views(new Layouts(catalog), flights);
        steering = new Steering(shelf, views, flights, deployed, clock);
        pacer = new Pacer(threads, this::tend);
    }

    /** Takes up the stored plans, on a thread of their own. */
    public void begin() {
        if (shelf.hasFiles()) {
            pacer.start();
        }
    }

    /** Changes whenever a plan's state does. It takes no lock. */
    public long changes() {
        return shelf.changes();
    }

    /** A run has ended or was reviewed. It returns at once. */
    public void notice(RunSummary run) {
        if (run.origin() != null && run.origin().plan() != null) {
            shelf.announce();
            pacer.wake();
        }
    }

    public synchronized PlanListing listing() {
        List<String> problems = shelf.readNewFiles();
        refresh(shelf.all());
        List<PlanEntry> entries = shelf.all().stream()
                .map(plan -> views.detail(plan).plan())
                .sorted(Comparator.comparing(PlanEntry::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        return new PlanListing(entries, problems);
    }

    public synchronized PlanDetail detail(String id) {
        return views.detail(current(id));
    }

    public synchronized RunList runs(String id, RunChoice choice, int offset, int limit) {
        Plan plan = current(id);
        List<RunSummary> runs = views.runs(plan, views.progress(plan), choice);
        return new RunList(runs.size(), runs.stream().skip(offset).limit(limit).toList());
    }

    private Plan current(String id) {
        Plan plan = shelf.find(id);
        refresh(List.of(plan));
        return plan;
    }

    private void refresh(Collection<Plan> plans) {
        if (!plans.isEmpty() && !closed) {
            Optional<String> version = deployed.version().get();
            plans.forEach(plan -> steering.refresh(plan, version));
            pacer.start();
        }
    }

    public synchronized PlanDetail create(PlanDefinition wanted, @Nullable String user) {
        if (temporary) {
            throw new Refusal(
                    Refusal.Kind.NOT_ALLOWED,
                    "This instance works from a temporary folder, where a plan would be lost. Save it on the instance"
                            + " that has the data folder, or give this one a runboard.home of its own.");
        }
        if (shelf.all().size() >= MOST_PLANS) {
            throw new Refusal(Refusal.Kind.BUSY, "There are " + MOST_PLANS + " plans already. Delete one.");
        }
        String id = UUID.randomUUID().toString();
        PlanDefinition definition = accept(id, wanted, 1);
        Round round = new Round(1, deployed.version().get().orElse(null), deployed.environment(), clock.millis());
        Plan plan = new Plan(id, new Plan.Saved(definition, user, clock.millis()), new Ledger(round, List.of()));
        shelf.put(plan);
        pacer.start();
        return views.detail(plan);
    }

    /** The cells that the edit keeps, keep their counts. */
    public synchronized PlanDetail change(String id, PlanDefinition wanted, @Nullable String user) {
        Plan plan = editable(id, wanted.revision());
        PlanDefinition definition = accept(id, wanted, plan.revision() + 1);
        steering.edit(plan, new Plan.Saved(definition, user, clock.millis()));
        refresh(List.of(plan));
        return views.detail(plan);
    }

    private PlanDefinition accept(String id, PlanDefinition wanted, int revision) {
        PlanDefinition definition = Definitions.complete(Definitions.masked(wanted, catalog::mask), revision);
        if (shelf.all().stream()
                .anyMatch(other -> !other.id.equals(id) && other.name().equalsIgnoreCase(definition.name()))) {
            throw Refusal.ofField(
                    "name",
                    "Another plan is named \"" + definition.name() + "\". Edit that one, or choose another name.");
        }
        views.layouts().check(definition);
        return definition;
    }

    /** Its waiting runs are cancelled, and all others stay. */
    public synchronized void delete(String id, @Nullable Integer revision, @Nullable String user) {
        Plan plan = editable(id, revision);
        shelf.remove(plan);
        flights.cancel(plan, false, user);
    }

    private Plan editable(String id, @Nullable Integer revision) {
        Plan plan = current(id);
        if (revision == null) {
            throw Refusal.ofField("revision", "\"revision\" is missing. Send the one that api/plans lists.");
        }
        if (revision != plan.revision()) {
            throw new StaleEdit(views.detail(plan));
        }
        return plan;
    }

    public synchronized PlanSteered steer(String id, Control control, @Nullable String user) {
        return steering.obey(current(id), control, user);
    }

    /**
     * {@link RunQueue#stop}, and in the same step pauses the plans that would fill the queue again.
     *
     * @param seen the only runs that may be cancelled; null for all
     */
    public synchronized Stopped stopQueue(Stop stop, @Nullable Set<String> seen, @Nullable String user) {
        Collection<Plan> plans = shelf.all();
        Stopped stopped = flights.queue().stop(stop, seen, user);
        for (Plan plan : plans) {
            // The runs that the caller saw may be over by now, and others of the same plan in their place.
            boolean named = seen == null || seen.stream().anyMatch(run -> flights.isOf(plan, run));
            if (plan.isGoing() && (stop == Stop.STOP_ALL || (stop == Stop.CLEAR_PENDING && named))) {
                Steering.pause(plan, stop == Stop.STOP_ALL ? "All runs were stopped" : "The queue was cleared", user);
                shelf.changed(plan);
            }
            if (stop != Stop.KILL_ACTIVE) {
                plan.ledger.withdraw(stopped.runs());
            }
        }
        shelf.flush();
        return stopped;
    }

    private synchronized void tend() {
        boolean full = looks++ % LOOKS_PER_FULL_LOOK == 0;
        refresh(shelf.all().stream()
                .filter(plan -> full || plan.isGoing() || !plan.inFlight().isEmpty())
                .toList());
        if (!closed && catalog.isReady()) {
            boolean ready = deployed.ready().getAsBoolean();
            shelf.all().stream().filter(plan -> ready || plan.steered).forEach(steering::goOn);
        }
        shelf.flush();
    }

    /** Call it before the queue closes. What becomes of the runs in flight is read at the next start. */
    @Override
    public void close() {
        closed = true;
        pacer.close();
        synchronized (this) {
            shelf.flush();
        }
    }
}
