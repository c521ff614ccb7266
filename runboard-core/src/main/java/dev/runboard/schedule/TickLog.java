package dev.runboard.schedule;

import dev.runboard.model.Required;
import dev.runboard.wire.Tick;
import dev.runboard.wire.TickResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What has become of one schedule's ticks.
 *
 * @param timetable the cron and zone that {@code through} was counted by
 * @param through every tick up to this time is accounted for
 * @param fired stretches of time whose ticks were all acted on, so that none is again if the clock is set back
 * @param lastRun the run that it last started
 * @param recent newest first
 */
record TickLog(
        String timetable,
        long through,
        List<Span> fired,
        @Nullable String lastRun,
        List<Tick> recent) {
    static final TickLog EMPTY = new TickLog("", 0, List.of(), null, List.of());

    private static final int MOST_TICKS = 20;
    private static final int MOST_SPANS = 50;

    record Span(long first, long last) {}

    TickLog {
        Required.field("timetable", timetable);
        fired = Required.list("fired", fired);
        recent = Required.list("recent", recent);
    }

    /** Whether ticks can be counted on from where it stands: not if the cron has changed, or the clock has gone back. */
    boolean follows(Timetable times, long now) {
        return timetable.equals(times.toString()) && through <= now;
    }

    TickLog from(Timetable times, long time) {
        return new TickLog(times.toString(), time, fired, lastRun, recent);
    }

    /** The first tick after this time that has not been acted on. */
    long next(Timetable times, long after) {
        long tick = times.after(after);
        for (Span span : fired) {
            if (span.first() <= tick && tick <= span.last()) {
                return next(times, span.last());
            }
        }
        return tick;
    }

    TickLog firing(long tick) {
        List<Span> spans = new ArrayList<>(fired);
        boolean unbroken = !spans.isEmpty() && spans.get(0).last() == through;
        spans.add(0, new Span(unbroken ? spans.remove(0).first() : tick, tick));
        return new TickLog(timetable, tick, spans.stream().limit(MOST_SPANS).toList(), lastRun, recent);
    }

    /** Ticks that come to nothing for one reason share a line, so that they do not push the last run off the list. */
    TickLog with(Tick tick) {
        List<Tick> ticks = new ArrayList<>(recent);
        if (!ticks.isEmpty() && repeats(ticks.get(0), tick)) {
            Tick before = ticks.get(0);
            int count = before.count() + tick.count();
            ticks.set(
                    0,
                    new Tick(
                            before.at(),
                            tick.lastAt(),
                            count,
                            tick.result(),
                            tick.manual(),
                            tick.reason(),
                            tick.run(),
                            null));
        } else {
            ticks.add(0, tick);
        }
        String run = tick.result() == TickResult.STARTED ? tick.run() : lastRun;
        return new TickLog(
                timetable, through, fired, run, ticks.stream().limit(MOST_TICKS).toList());
    }

    private static boolean repeats(Tick before, Tick tick) {
        return tick.result() != TickResult.STARTED
                && tick.result() == before.result()
                && tick.manual() == before.manual()
                && tick.at() >= before.lastAt()
                && Objects.equals(tick.reason(), before.reason())
                && Objects.equals(tick.run(), before.run());
    }
}
