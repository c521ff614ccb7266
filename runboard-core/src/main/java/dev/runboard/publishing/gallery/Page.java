package dev.runboard.publishing.gallery;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One page of the gallery.
 *
 * @param reports their names, the oldest first
 * @param older the pages that it links to, the oldest first
 */
record Page(String name, List<String> reports, List<Page> older, String home) {
    /** A page is divided when it has more than twice as many. */
    static final int USUAL_SIZE = 100;

    /**
     * The oldest first, and the home page last. An older page is named after its newest report and keeps that end, so
     * one more report changes one page, wherever in time it belongs.
     */
    static List<Page> layOut(List<String> files, String home) {
        Set<String> present = new HashSet<>(files);
        List<String> reports = files.stream().filter(Names::isReport).sorted().toList();
        List<Page> pages = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= reports.size(); end++) {
            boolean last = end == reports.size();
            if (last || present.contains(Names.ofPageEndingWith(reports.get(end - 1)))) {
                for (; end - first > 2 * USUAL_SIZE; first += USUAL_SIZE) {
                    addOlder(pages, reports.subList(first, first + USUAL_SIZE), home);
                }
                if (!last) {
                    addOlder(pages, reports.subList(first, end), home);
                    first = end;
                }
            }
        }
        pages.add(new Page(home, reports.subList(first, reports.size()), List.copyOf(pages), home));
        return pages;
    }

    private static void addOlder(List<Page> pages, List<String> reports, String home) {
        List<Page> before = pages.isEmpty() ? List.of() : List.of(pages.get(pages.size() - 1));
        pages.add(new Page(Names.ofPageEndingWith(reports.get(reports.size() - 1)), reports, before, home));
    }

    boolean isHome() {
        return name.equals(home);
    }

    /** Such as "2027-01-02 17:05 to 2027-01-04 09:30". */
    String span() {
        return Names.minuteOf(reports.get(0)) + " to " + Names.minuteOf(reports.get(reports.size() - 1));
    }

    /** Changes when the page must be written again. */
    String fingerprint() {
        return Names.digest(home
                + reports
                + older.stream().map(page -> page.name + page.reports.get(0)).toList());
    }
}
