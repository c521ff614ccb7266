package dev.runboard.catalog;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalog ids that may execute. {@code *} stands for any text; nothing else is special. */
public final class Allowlist {
    private final List<String> entries;
    private final List<Predicate<String>> patterns;

    public Allowlist(List<String> entries) {
        this.entries = entries;
        this.patterns = entries.stream().map(IdPattern::of).toList();
    }

    boolean allows(String id) {
        return patterns.stream().anyMatch(pattern -> pattern.test(id));
    }

    /**
     * The line that allows this id beside all that is allowed now. What a list or a properties file would read
     * differently, such as a comma or an accent, becomes a wildcard.
     */
    String settingFor(String id) {
        return Stream.concat(entries.stream(), Stream.of(id))
                .map(entry -> entry.replaceAll("(?:[^ -~]|[,\\\\*$])++|^ +| +$", "*"))
                .collect(Collectors.joining(",", "runboard.allow=", ""));
    }
}
