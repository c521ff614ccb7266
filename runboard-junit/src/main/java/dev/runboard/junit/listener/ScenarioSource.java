package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.runboard.scenario.defined.SliceBinding;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a dynamic test says about the scenario that it runs, in the only place that JUnit offers: its source's URI. */
record ScenarioSource(
        String feature,
        String name,
        @Nullable String variant,
        @Nullable String description,
        List<String> tags,
        List<SliceBinding> slices) {
    private static final String SCHEME = "runboard-scenario";

    String id() {
        return feature + "/" + name;
    }

    URI toUri() {
        Stream<String> fields = Stream.concat(
                Stream.of(feature, name, requireNonNullElse(variant, ""), requireNonNullElse(description, "")),
                tags.stream());
        Stream<String> bindings =
                slices.stream().flatMap(bound -> Stream.of(requireNonNullElse(bound.model(), ""), bound.slice()));
        return URI.create(SCHEME + ":" + encode(fields) + (slices.isEmpty() ? "" : "#" + encode(bindings)));
    }

    private static String encode(Stream<String> fields) {
        return fields.map(field -> URLEncoder.encode(field, UTF_8)).collect(Collectors.joining("/", "of/", ""));
    }

    private static List<String> decode(String encoded) {
        return Arrays.stream(encoded.split("/", -1))
                .skip(1)
                .map(field -> URLDecoder.decode(field, UTF_8))
                .toList();
    }

    static Optional<ScenarioSource> in(URI uri) {
        if (!SCHEME.equals(uri.getScheme())) {
            return Optional.empty();
        }
        List<String> fields = decode(uri.getRawSchemeSpecificPart());
        List<String> pairs = decode(requireNonNullElse(uri.getRawFragment(), ""));
        List<SliceBinding> slices = new ArrayList<>();
        for (int i = 0; i + 1 < pairs.size(); i += 2) {
            slices.add(new SliceBinding(pairs.get(i).isEmpty() ? null : pairs.get(i), pairs.get(i + 1)));
        }
        return fields.size() < 4
                ? Optional.empty()
                : Optional.of(new ScenarioSource(
                        fields.get(0),
                        fields.get(1),
                        fields.get(2).isEmpty() ? null : fields.get(2),
                        fields.get(3).isEmpty() ? null : fields.get(3),
                        fields.subList(4, fields.size()),
                        slices));
    }
}
