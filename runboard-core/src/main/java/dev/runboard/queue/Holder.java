package dev.runboard.queue;

import dev.runboard.model.Release;
import dev.runboard.queue.Place.Terms;
import dev.runboard.replicas.Replicas;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that this replica holds, kept in step with their places. It acts on what the line says, never on what it
 * meant to store, so a commit of unknown outcome is made good by the next look. The queue's lock guards all but
 * its look-ups.
 */
final class Holder {
    private final Map<String, Job> jobs = new ConcurrentHashMap<>();
    private final Set<String> finished = new HashSet<>();
    private final Settings settings;
    private final StoredLine stored;
    private final Replicas replicas;
    private final Restoration restoration;
    private final Consumer<Job> launch;

    /** @param launch is given a waiting job whose place has a slot, until it has begun */
    Holder(Settings settings, StoredLine stored, Replicas replicas, Restoration restoration, Consumer<Job> launch) {
        this.settings = settings;
        this.stored = stored;
        this.replicas = replicas;
        this.restoration = restoration;
        this.launch = launch;
    }

    /** The name that a run records. Absent with the file store. */
    @Nullable
    String name() {
        return stored.shared() ? replicas.self().name() : null;
    }

    boolean isSelf(String replica) {
        return replicas.self().id().equals(replica);
    }

    Rules rules() {
        List<Release> deployed = replicas.living().stream()
                .flatMap(replica -> Stream.ofNullable(replica.release()))
                .toList();
        return new Rules(settings.environment(), settings.queue(), deployed);
    }

    /** Takes the last place for a run that is about to be opened, or refuses. */
    void reserve(String run, Terms terms, Comeback comeback) {
        Rules rules = rules();
        String self = replicas.self().id();
        String name = name();
        stored.edit(line -> {
            rules.requireRoom(line.places(), terms.outside());
            line.add(run, terms, comeback, self, name);
            return run;
        });
    }

    void add(Job job) {
        jobs.put(job.run.id(), job);
    }

    @Nullable
    Job find(String run) {
        return jobs.get(run);
    }

    List<Job> jobs() {
        return List.copyOf(jobs.values());
    }

    /** Visits the jobs in the order of their places. */
    void inOrder(BiConsumer<Job, Place> visitor) {
        for (Place place : stored.latest()) {
            Job job = jobs.get(place.run());
            if (job != null) {
                visitor.accept(job, place);
            }
        }
    }

    /** Gives a job up without a word in its log, which is its next holder's to write. */
    void drop(Job job) {
        job.disown();
        jobs.remove(job.run.id(), job);
    }

    /**
     * Obeys the line, seals what is over, and only then fills the free slots. What the store refuses is left for the
     * next call.
     *
     * @param ready whether this replica can resolve the runs that it adopts
     * @param leaving whether it is stopping
     */
    void advance(boolean ready, boolean leaving) {
        try {
            while (true) {
                String self = replicas.self().id();
                List<Place> line = stored.latest();
                obey(line, self, leaving);
                List<Report> reports = jobs.values().stream().map(Job::report).toList();
                Set<String> adopting = leaving ? Set.of() : restoration.adoptable(line, ready);
                Move move = new Move(rules(), self, name(), reports, Set.copyOf(finished), adopting, leaving);
                if (!move.changes(line)) {
                    return;
                }
                stored.edit(move::applyTo);
            }
        } catch (Refusal away) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "The queue will try again", away);
        }
    }

    private void obey(List<Place> line, String self, boolean leaving) {
        List<Place> own = line.stream().filter(place -> place.isHeldBy(self)).toList();
        Set<String> ids = own.stream().map(Place::run).collect(Collectors.toSet());
        finished.retainAll(ids);
        jobs().stream().filter(job -> !ids.contains(job.run.id())).forEach(this::drop);
        for (Place place : own) {
            if (!leaving && !jobs.containsKey(place.run()) && !finished.contains(place.run())) {
                takeUp(place);
            }
            Job job = jobs.get(place.run());
            if (job != null) {
                job.obey(place);
                if (!leaving) {
                    job.checkAgain();
                }
                if (!leaving && place.executing() && job.waiting()) {
                    launch.accept(job);
                }
                job.sealIfOver();
            }
        }
    }

    private void takeUp(Place place) {
        try {
            restoration.takeUp(place).ifPresentOrElse(this::add, () -> finished.add(place.run()));
        } catch (Refusal away) {
            Notices.LOG.log(System.Logger.Level.DEBUG, "Run " + place.run() + " will be taken up later", away);
        }
    }
}
