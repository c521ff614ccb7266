package dev.runboard.board;

import dev.runboard.queue.RunQueue;
import dev.runboard.replicas.Relay;
import dev.runboard.replicas.Replica;
import dev.runboard.replicas.Replicas;
import dev.runboard.wire.ReplicaEntry;
import dev.runboard.wire.ReplicaList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which replica has what a request needs. */
public final class Whereabouts {
    private final Storage storage;
    private final Replicas replicas;
    private final RunQueue queue;

    Whereabouts(Storage storage, RunQueue queue) {
        this.storage = storage;
        this.replicas = storage.replicas();
        this.queue = queue;
    }

    /** Whether there can be any other replica. */
    public boolean isShared() {
        return storage.database() != null;
    }

    public Relay relay() {
        return replicas.relay();
    }

    public Replica self() {
        return replicas.self();
    }

    /** Empty during a takeover. */
    public Optional<Replica> coordinator() {
        return replicas.coordinator();
    }

    /** This one, if no other holds the run. */
    public Replica holderOf(String run) {
        return queue.holderOf(run)
                .flatMap(id -> replicas.living().stream()
                        .filter(other -> other.id().equals(id))
                        .findAny())
                .orElseGet(replicas::self);
    }

    /** This one if it will do, or if none will. Otherwise the youngest, which a rolling deploy stops last. */
    public Replica at(@Nullable String version) {
        Replica self = replicas.self();
        return self.isAt(version)
                ? self
                : replicas.living().stream()
                        .filter(other -> other.isAt(version))
                        .reduce(self, (older, younger) -> younger);
    }

    /** For the board: why runs or schedules may stand still. */
    List<String> notices() {
        Optional<Replica> coordinator = replicas.coordinator();
        return replicas.silent().stream()
                .map(other -> "The replica \"" + other.name() + "\" has gone silent, so its runs"
                        + (coordinator.filter(other::equals).isPresent()
                                ? ", and all schedules, plans and reviews,"
                                : "")
                        + " stand still. If it is not back before its lease ends, another replica takes over.")
                .toList();
    }

    public ReplicaList list() {
        Optional<Replica> coordinator = replicas.coordinator();
        return new ReplicaList(replicas.living().stream()
                .map(replica -> new ReplicaEntry(
                        replica.name(),
                        replica.release() == null ? null : replica.release().version(),
                        replica.release() == null ? null : replica.release().commit(),
                        coordinator.filter(replica::equals).isPresent(),
                        replica.since(),
                        replica.equals(replicas.self())))
                .toList());
    }
}
