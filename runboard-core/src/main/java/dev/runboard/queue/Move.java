package dev.runboard.queue;

import dev.runboard.queue.Place.Phase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that one holder does to the line in one step: it reports, adopts, and then claims slots or lets go.
 *
 * @param finished the runs with no job here that it has seen to an end
 * @param adopting the runs that it takes if they still have no holder
 * @param leaving it claims nothing, and leaves its waiting runs to others
 */
record Move(
        Rules rules,
        String holder,
        @Nullable String holderName,
        List<Report> reports,
        Set<String> finished,
        Set<String> adopting,
        boolean leaving) {

    boolean changes(List<Place> places) {
        return !applyTo(new Line(places)).equals(places);
    }

    /** Returns the places as it leaves them. */
    List<Place> applyTo(Line line) {
        Map<String, Report> byRun = reports.stream().collect(Collectors.toMap(Report::run, report -> report));
        for (Place place : line.places()) {
            Report report = byRun.get(place.run());
            if (!place.isHeldBy(holder)) {
                if (place.holder() == null && adopting.contains(place.run())) {
                    line.put(place.passedTo(holder));
                }
            } else if (report == null ? finished.contains(place.run()) : report.sealed()) {
                line.remove(place.run());
            } else {
                Place reported = report == null ? place : report.applyTo(place, holderName);
                line.put(leaving && reported.resumable() ? reported.passedTo(null) : reported);
            }
        }
        while (!leaving) {
            Optional<Place> next = rules.next(line.places(), holder);
            if (next.isEmpty()) {
                break;
            }
            line.put(next.get().in(Phase.EXECUTING));
        }
        return line.places();
    }
}
