package dev.runboard.http.api;

/** Where a route is answered, when a board has several replicas. */
public enum Place {
    /** By whichever replica the request reaches. */
    HERE,
    COORDINATOR,
    /** By the replica that holds the run named in the path. */
    HOLDER,
    /** A runner's run at the coordinator, and one that expects a version at a replica of that version. */
    BY_START_REQUEST
}
