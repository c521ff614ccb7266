package dev.runboard.publishing;

import dev.runboard.model.RunSummary;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where reports go: the gallery's folder, or the host's {@link dev.runboard.host.ReportSink}, whose contract it has. */
@FunctionalInterface
public interface Destination {
    @Nullable
    URI publish(RunSummary run, Path report) throws Exception;
}
