package dev.runboard.wire;

import java.util.List;

/** The living replicas, oldest first. A board that is kept in files has one. */
public record ReplicaList(List<ReplicaEntry> replicas) {}
