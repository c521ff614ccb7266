package dev.runboard.publishing;

import dev.runboard.host.ReportSink;
import dev.runboard.notification.HostView;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the host's sink with the first report, as making a bean may block. A failed search is made again for the next. */
public final class SinkChoice implements Supplier<Destination> {
    private final Supplier<List<ReportSink>> given;
    private final ClassLoader loader;
    private final Destination folder;
    private @Nullable Destination chosen;

    public SinkChoice(Supplier<List<ReportSink>> given, ClassLoader loader, Destination folder) {
        this.given = given;
        this.loader = loader;
        this.folder = folder;
    }

    @Override
    public synchronized Destination get() {
        if (chosen == null) {
            chosen = find();
        }
        return chosen;
    }

    private Destination find() {
        List<ReportSink> sinks = new ArrayList<>(given.get());
        if (sinks.isEmpty()) {
            ServiceLoader.load(ReportSink.class, loader).forEach(sinks::add);
        }
        if (sinks.size() > 1) {
            String names = sinks.stream().map(sink -> sink.getClass().getName()).collect(Collectors.joining(", "));
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "The application has " + sinks.size() + " report sinks: " + names
                            + ". Keep one, which may call the others.");
        }
        return sinks.isEmpty() ? folder : (run, report) -> sinks.get(0).publish(HostView.of(run), report);
    }
}
