package dev.runboard.trends;

import dev.runboard.triage.TestKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps segments few, so that a test is found with few reads, and free of the results of deleted runs. */
final class Compaction {
    /** Up to so many results, writing a segment again costs less than having one more. */
    private static final long SMALL = 16_384;

    private static final long LARGEST = 4_000_000;
    private static final int NEWER_TO_OLDER = 3;

    private Compaction() {}

    /** The segments that should become one now, if any. A result is written again about once for each fourfold growth. */
    static List<Segment> due(List<Segment> segments) {
        for (Segment segment : segments) {
            if (!segment.isWhole()) {
                return List.of(segment);
            }
        }
        List<Segment> rising = segments.stream()
                .sorted(Comparator.comparingLong(segment -> segment.results))
                .toList();
        int count = 0;
        long smaller = 0;
        for (int i = 0; i < rising.size() && smaller + rising.get(i).results <= LARGEST; i++) {
            long size = rising.get(i).results;
            if (i > 0 && (size <= SMALL || size * NEWER_TO_OLDER <= smaller)) {
                count = i + 1;
            }
            smaller += size;
        }
        return rising.subList(0, count);
    }

    static void merge(List<Segment> segments, SegmentWriter writer) throws IOException {
        Cursor.merge(segments.stream().map(Cursor::overAll).toList(), (place, tracks) -> {
            Map<TestKey, List<Track>> byKey = new LinkedHashMap<>();
            tracks.forEach(track ->
                    byKey.computeIfAbsent(track.key, key -> new ArrayList<>()).add(track));
            for (List<Track> same : byKey.values()) {
                List<Result> results = new Results(same, run -> true).take(Integer.MAX_VALUE);
                if (!results.isEmpty()) {
                    Track.Remark latest = same.stream()
                            .flatMap(track -> Stream.ofNullable(track.remark))
                            .min(Comparator.comparing(Track.Remark::run, IndexedRun.NEWEST_FIRST))
                            .orElse(null);
                    writer.add(place, Track.nameOf(same), latest, results);
                }
            }
        });
    }
}
