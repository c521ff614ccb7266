package dev.runboard.examples.library;

import dev.runboard.scenario.Touches;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The library's books, with how many copies of each are in. */
final class Shelf {
    /** Shared by the servlet and the scenarios. */
    static final Shelf LIBRARY = new Shelf(Map.of("Emma", 2, "Middlemarch", 1, "Moby-Dick", 3));

    private final Map<String, Integer> owned;
    private final Map<String, Integer> in;

    private Shelf(Map<String, Integer> books) {
        owned = new HashMap<>(books);
        in = new TreeMap<>(books);
    }

    synchronized Map<String, Integer> books() {
        return new TreeMap<>(in);
    }

    synchronized int copiesIn(String title) {
        return in.getOrDefault(title, 0);
    }

    synchronized void acquire(String title, int copies) {
        owned.merge(title, copies, Integer::sum);
        in.merge(title, copies, Integer::sum);
    }

    synchronized void withdraw(String title) {
        owned.remove(title);
        in.remove(title);
    }

    /** False if no copy is in. */
    synchronized boolean lend(String title) {
        Touches.command("LendBook");
        if (copiesIn(title) == 0) {
            return false;
        }
        in.merge(title, -1, Integer::sum);
        Touches.event("BookLent");
        return true;
    }

    /** False if no copy is out. */
    synchronized boolean takeBack(String title) {
        Touches.command("ReturnBook");
        if (copiesIn(title) == owned.getOrDefault(title, 0)) {
            return false;
        }
        in.merge(title, 1, Integer::sum);
        Touches.event("BookReturned");
        return true;
    }
}
