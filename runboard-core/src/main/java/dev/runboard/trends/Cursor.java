package dev.runboard.trends;

import dev.runboard.runs.Suite;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Walks the tests in some blocks of a segment, with one block in memory. */
final class Cursor {
    /** Takes a test's tracks from all segments that have it. */
    @FunctionalInterface
    interface Visitor {
        void visit(Place place, List<Track> tracks) throws IOException;
    }

    private final Segment segment;
    private final int end;
    private int next;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private ByteBuffer test = block;
    private Place place = new Place("", "");

    Cursor(Segment segment, int from, int end) {
        this.segment = segment;
        this.next = from;
        this.end = end;
    }

    static Cursor overAll(Segment segment) {
        return new Cursor(segment, 0, segment.blocks.size());
    }

    static Cursor over(Segment segment, Suite suite) {
        String name = Place.nameOf(suite);
        int from = Math.max(0, segment.blockOf(new Place(name, "")));
        while (from < segment.blocks.size()
                && segment.blocks.get(from).first().suite().compareTo(name) < 0) {
            from++;
        }
        int end = from;
        while (end < segment.blocks.size()
                && segment.blocks.get(end).first().suite().equals(name)) {
            end++;
        }
        return new Cursor(segment, from, end);
    }

    /** Visits every test once, in order. */
    static void merge(List<Cursor> cursors, Visitor visitor) throws IOException {
        List<Cursor> open = new ArrayList<>();
        for (Cursor cursor : cursors) {
            if (cursor.advance()) {
                open.add(cursor);
            }
        }
        while (!open.isEmpty()) {
            Place least = Collections.min(open, Comparator.comparing(Cursor::place)).place;
            List<Track> tracks = new ArrayList<>();
            for (Iterator<Cursor> each = open.iterator(); each.hasNext(); ) {
                Cursor cursor = each.next();
                if (cursor.place.equals(least)) {
                    tracks.addAll(cursor.tracks());
                    if (!cursor.advance()) {
                        each.remove();
                    }
                }
            }
            visitor.visit(least, tracks);
        }
    }

    /** Moves to the next test, if there is one. */
    boolean advance() throws Segment.Damage {
        if (!block.hasRemaining()) {
            if (next == end) {
                return false;
            }
            block = segment.read(segment.blocks.get(next++));
        }
        place = new Place(segment.blocks.get(next - 1).first().suite(), Fields.text(block));
        test = Fields.take(block, block.getInt());
        return true;
    }

    Place place() {
        return place;
    }

    /** Call it once for a test. */
    List<Track> tracks() {
        List<Track> tracks = new ArrayList<>(1);
        while (test.hasRemaining()) {
            tracks.add(new Track(segment, place.identity(), test));
        }
        return tracks;
    }
}
