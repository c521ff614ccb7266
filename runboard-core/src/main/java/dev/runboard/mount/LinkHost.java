package dev.runboard.mount;

/** How to write the address that a server is bound to in a link. */
public final class LinkHost {
    private LinkHost() {}

    /** Empty stands for every address. */
    public static String of(String bound) {
        if (bound.matches("|0\\.0\\.0\\.0|::|127\\.0\\.0\\.1")) {
            return "localhost";
        }
        return bound.contains(":") ? "[" + bound + "]" : bound;
    }
}
