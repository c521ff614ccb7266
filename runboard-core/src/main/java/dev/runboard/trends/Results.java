package dev.runboard.trends;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;

/** The results of some tracks in the wanted runs, newest first. It unpacks no more of them than are taken. */
final class Results implements Iterator<Result> {
    private record Head(Track track, int row, Result result) {}

    private static final Comparator<Head> ORDER = Comparator.comparing(Head::result, Result.NEWEST_FIRST);

    private final Predicate<IndexedRun> wanted;
    private final PriorityQueue<Head> heads = new PriorityQueue<>(ORDER);

    Results(List<Track> tracks, Predicate<IndexedRun> wanted) {
        this.wanted = wanted;
        tracks.forEach(track -> advance(track, 0));
    }

    static int count(List<Track> tracks, Scope scope) {
        int count = 0;
        for (Track track : tracks) {
            if (track.isWhole() && scope.branch() == null && scope.environment() == null) {
                count += track.size();
                continue;
            }
            for (int row = 0; row < track.size(); row++) {
                IndexedRun run = track.run(row);
                count += run != null && scope.has(run) ? 1 : 0;
            }
        }
        return count;
    }

    private void advance(Track track, int from) {
        for (int row = from; row < track.size(); row++) {
            IndexedRun run = track.run(row);
            if (run != null && wanted.test(run)) {
                heads.add(new Head(track, row, track.result(row, run)));
                return;
            }
        }
    }

    @Override
    public boolean hasNext() {
        return !heads.isEmpty();
    }

    @Override
    public Result next() {
        Head head = heads.remove();
        advance(head.track(), head.row() + 1);
        return head.result();
    }

    Results skip(int count) {
        for (int i = 0; i < count && hasNext(); i++) {
            next();
        }
        return this;
    }

    List<Result> take(int most) {
        List<Result> taken = new ArrayList<>();
        while (taken.size() < most && hasNext()) {
            taken.add(next());
        }
        return taken;
    }
}
