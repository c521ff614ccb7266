package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a dynamic test says about the scenario that it runs, in the only place that JUnit offers: its source's URI. */
record ScenarioSource(String feature, String name, @Nullable String description, List<String> tags) {
    private static final String SCHEME = "runboard-scenario";

    String id() {
        return feature + "/" + name;
    }

    URI toUri() {
        Stream<String> fields =
                Stream.concat(Stream.of(feature, name, requireNonNullElse(description, "")), tags.stream());
        return URI.create(fields.map(field -> URLEncoder.encode(field, UTF_8))
                .collect(Collectors.joining("/", SCHEME + ":of/", "")));
    }

    static Optional<ScenarioSource> in(URI uri) {
        if (!SCHEME.equals(uri.getScheme())) {
            return Optional.empty();
        }
        List<String> fields = Arrays.stream(uri.getRawSchemeSpecificPart().split("/", -1))
                .skip(1)
                .map(field -> URLDecoder.decode(field, UTF_8))
                .toList();
        return fields.size() < 3
                ? Optional.empty()
                : Optional.of(new ScenarioSource(
                        fields.get(0),
                        fields.get(1),
                        fields.get(2).isEmpty() ? null : fields.get(2),
                        fields.subList(3, fields.size())));
    }
}
