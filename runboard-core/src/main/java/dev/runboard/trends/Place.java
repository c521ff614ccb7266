package dev.runboard.trends;

import dev.runboard.runs.Suite;

/** Where a test's tracks lie in a segment, which is sorted by this. */
record Place(String suite, String identity) implements Comparable<Place> {
    /** Unlike {@link Suite#key}, no two suites share it. */
    static String nameOf(Suite suite) {
        return suite.name().length() + ":" + suite.name()
                + (suite.repository() == null ? "" : ":" + suite.repository());
    }

    @Override
    public int compareTo(Place other) {
        int bySuite = suite.compareTo(other.suite);
        return bySuite != 0 ? bySuite : identity.compareTo(other.identity);
    }
}
