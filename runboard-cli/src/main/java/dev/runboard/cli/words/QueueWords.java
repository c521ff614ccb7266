package dev.runboard.cli.words;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.cli.terminal.SafeText;
import dev.runboard.cli.terminal.Table;
import dev.runboard.model.RunStatus;
import dev.runboard.wire.QueueEntry;
import dev.runboard.wire.QueueState;
import dev.runboard.wire.Stopped;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The queue in words. */
public final class QueueWords {
    private QueueWords() {}

    public static String inFull(QueueState queue) {
        String head = "Queue of " + SafeText.oneLine(queue.environment()) + ": " + slots(queue) + ", "
                + queue.waiting().size() + " waiting" + (queue.waiting().size() >= queue.capacity() ? " (full)." : ".");
        List<QueueEntry> all =
                Stream.concat(queue.active().stream(), queue.waiting().stream()).toList();
        return all.isEmpty() ? head : head + "\n" + table(all);
    }

    public static String table(List<QueueEntry> entries) {
        Table table = new Table("PLACE", "RUN", "BY", "SINCE", "WHAT");
        for (QueueEntry entry : entries) {
            table.add(
                    entry.position() > 0 ? entry.position() : RunWords.joined(doing(entry), onReplica(entry)),
                    entry.run(),
                    RunWords.joined(entry.origin().via(), entry.origin().user()),
                    RunWords.time(requireNonNullElse(entry.startedAt(), entry.queuedAt())),
                    entry.origin().label());
        }
        return table.toString();
    }

    private static @Nullable String onReplica(QueueEntry active) {
        return active.replica() == null ? null : "on " + active.replica();
    }

    private static String doing(QueueEntry active) {
        return active.cancelling() ? "cleaning up" : active.status() == RunStatus.PAUSED ? "paused" : "active";
    }

    /** Such as "queued behind 2 runs, waiting for a free slot (1/1 slot busy)". */
    public static String waiting(QueueEntry entry, QueueState queue) {
        return (entry.behind() > 0 ? "queued behind " + runs(entry.behind()) : "queued") + ", waiting for "
                + requireNonNullElse(entry.heldFor(), "a free slot (" + slots(queue) + ")");
    }

    /** With {@code all} the user meant every run, so that those left out are news. */
    public static String stopped(Stopped stopped, boolean all) {
        return "Cancelled " + runs(stopped.cancelled()) + "."
                + left(stopped.started(), "had started in the meantime")
                + (all ? left(stopped.unseen(), "you had not been shown") : "");
    }

    private static String left(List<String> ids, String why) {
        return ids.isEmpty() ? "" : " Left " + runs(ids.size()) + " that " + why + ": " + String.join(", ", ids) + ".";
    }

    public static String runs(int count) {
        return count + (count == 1 ? " run" : " runs");
    }

    private static String slots(QueueState queue) {
        return queue.enabled()
                ? queue.busy() + "/" + queue.slots() + (queue.slots() == 1 ? " slot" : " slots") + " busy"
                : "switched off";
    }
}
