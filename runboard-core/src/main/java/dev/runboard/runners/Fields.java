package dev.runboard.runners;

import static java.util.Objects.requireNonNull;

import dev.runboard.wire.StartRequest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which fields a request has filled in. Clients send empty lists and {@code false} for those that they have not. */
final class Fields {
    private static final Map<String, Function<StartRequest, @Nullable Object>> READERS = Map.ofEntries(
            Map.entry("scenarios", StartRequest::scenarios),
            Map.entry("features", StartRequest::features),
            Map.entry("all", StartRequest::all),
            Map.entry("tags", StartRequest::tags),
            Map.entry("collection", StartRequest::collection),
            Map.entry("cases", StartRequest::cases),
            Map.entry("variant", StartRequest::variant),
            Map.entry("parameters", StartRequest::parameters),
            Map.entry("workers", StartRequest::workers),
            Map.entry("version", StartRequest::version),
            Map.entry("debug", StartRequest::debug));

    private Fields() {}

    static @Nullable String firstGiven(StartRequest wanted, String... names) {
        return Stream.of(names)
                .filter(name -> isGiven(requireNonNull(READERS.get(name)).apply(wanted)))
                .findFirst()
                .orElse(null);
    }

    private static boolean isGiven(@Nullable Object value) {
        return value != null && !List.of(false, List.of(), Map.of()).contains(value);
    }
}
