package dev.runboard.plans;

import dev.runboard.store.Store;
import dev.runboard.store.StoreFault;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** The plans in memory, kept in step with their files. The lock of {@link Plans} guards all but {@link #changes}. */
final class Shelf {
    private static final String UNWRITTEN = "plans unwritten";

    private final PlanStore store;
    private final Flights flights;
    private final Notices notices;
    private final Clock clock;
    private final Map<String, Plan> byId = new LinkedHashMap<>();
    private final Set<Plan> unwritten = new LinkedHashSet<>();
    private List<String> problems = List.of();
    private boolean read;
    private final AtomicLong changes = new AtomicLong();

    Shelf(Store store, Flights flights, Notices notices, Clock clock) {
        this.store = new PlanStore(store);
        this.flights = flights;
        this.notices = notices;
        this.clock = clock;
    }

    /** Whether there is any file, which takes no reading. */
    boolean hasFiles() {
        try {
            return !store.ids().isEmpty();
        } catch (IOException unreadable) {
            return true;
        }
    }

    Collection<Plan> all() {
        if (!read) {
            readNewFiles();
        }
        return byId.values();
    }

    /** Takes up the files that it does not have, such as one that was mended, and returns what is wrong with the rest. */
    List<String> readNewFiles() {
        read = true;
        List<String> found = new ArrayList<>();
        Map<String, Plan> added = new LinkedHashMap<>();
        try {
            for (String id : store.ids()) {
                if (!byId.containsKey(id)) {
                    store.read(id, found::add).ifPresent(plan -> added.put(id, plan));
                }
            }
        } catch (IOException e) {
            // A database that is away comes back by itself.
            read = !StoreFault.isWorded(e);
            found.add("The saved plans cannot be read: " + StoreFault.explainReading(e));
        }
        if (!added.isEmpty()) {
            flights.recover(added);
            byId.putAll(added);
        }
        if (!added.isEmpty() || !found.equals(problems)) {
            announce();
        }
        problems.stream().filter(old -> !found.contains(old)).forEach(old -> notices.clear("plan " + old));
        found.forEach(problem -> notices.raise("plan " + problem, problem));
        problems = List.copyOf(found);
        return problems;
    }

    Plan find(String id) {
        if (!byId.containsKey(id)) {
            readNewFiles();
        }
        Plan plan = byId.get(id);
        if (plan == null) {
            throw new Refusal(
                    Refusal.Kind.UNKNOWN,
                    "There is no plan \"" + id
                            + "\". Somebody may have deleted it; api/plans lists those there are, and any damaged file.");
        }
        return plan;
    }

    /** Stores a new or edited plan, or refuses. */
    void put(Plan plan) {
        try {
            store.save(plan);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        byId.put(plan.id, plan);
        announce();
    }

    void remove(Plan plan) {
        try {
            store.delete(plan.id);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        byId.remove(plan.id);
        unwritten.remove(plan);
        announce();
    }

    /** Notes a change that has happened whether or not the disk takes it. {@link #flush} stores it. */
    void changed(Plan plan) {
        unwritten.add(plan);
        announce();
    }

    /** What the disk refuses is tried again the next time. */
    void flush() {
        for (Plan plan : List.copyOf(unwritten)) {
            try {
                store.save(plan);
                unwritten.remove(plan);
            } catch (IOException e) {
                notices.raise(
                        UNWRITTEN,
                        "The state of a plan is not stored. " + cannotWrite(e).getMessage());
            }
        }
        if (unwritten.isEmpty()) {
            notices.clear(UNWRITTEN);
        }
    }

    /** It follows the clock, so that a number from before a restart does not come again. */
    void announce() {
        changes.updateAndGet(last -> Math.max(last + 1, clock.millis()));
    }

    long changes() {
        return changes.get();
    }

    private static Refusal cannotWrite(IOException cause) {
        return new Refusal(Refusal.Kind.UNAVAILABLE, "The change cannot be stored: " + StoreFault.explain(cause));
    }
}
