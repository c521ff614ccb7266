package dev.runboard.settings;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys below one {@code runboard.schedules.NAME}, as text.
 *
 * @param faults while there are any, the schedule is left out
 */
public record DeclaredSchedule(
        String name,
        String cron,
        String zone,
        @Nullable String environment,
        List<String> scenarios,
        List<String> features,
        List<String> tags,
        @Nullable String collection,
        boolean all,
        @Nullable String variant,
        Map<String, String> parameters,
        @Nullable Integer workers,
        List<InvalidSetting> faults) {

    private static final String PREFIX = "runboard.schedules.";
    private static final List<String> FIELDS = List.of(
            "cron",
            "zone",
            "environment",
            "scenarios",
            "features",
            "tags",
            "collection",
            "all",
            "variant",
            "parameters",
            "workers");
    private static final Pattern VARIABLE = Pattern.compile(
            "RUNBOARD_SCHEDULES_(\\w+)_(" + String.join("|", FIELDS).toUpperCase(Locale.ROOT) + ")");

    /** Such as {@code runboard.schedules.nightly}. */
    public String key() {
        return PREFIX + name;
    }

    static List<DeclaredSchedule> readAll(Configuration host) {
        // Some hosts take other spellings of a key, such as readOnly.
        boolean readOnlyIsSet = new SettingReader(host).text("schedules.read-only") != null;
        String switches = readOnlyIsSet ? "enabled|read-?[oO]nly" : "enabled|read-only";
        Map<String, Set<String>> fieldsByName = new TreeMap<>();
        Stream.of(
                        host.keys(),
                        System.getProperties().stringPropertyNames(),
                        System.getenv().keySet())
                .flatMap(Collection::stream)
                .map(DeclaredSchedule::asKey)
                .filter(key -> key.startsWith(PREFIX))
                .map(key -> key.substring(PREFIX.length())
                        .replaceFirst("\\[[0-9]+]$", "")
                        .split("\\.", 2))
                .filter(parts -> parts.length == 2 || !parts[0].matches(switches))
                .forEach(parts -> fieldsByName
                        .computeIfAbsent(parts[0], name -> new TreeSet<>())
                        .add(parts.length == 2 ? parts[1] : ""));
        return fieldsByName.entrySet().stream()
                .map(named -> read(new SettingReader(host), named.getKey(), named.getValue()))
                .toList();
    }

    /** The key that an environment variable stands for. Any other name is left as it is. */
    private static String asKey(String name) {
        if (!name.startsWith("RUNBOARD_SCHEDULES_")) {
            return name;
        }
        Matcher variable = VARIABLE.matcher(name);
        String rest =
                variable.matches() ? variable.group(1) + "." + variable.group(2) : name.substring(PREFIX.length());
        return PREFIX + rest.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static DeclaredSchedule read(SettingReader in, String name, Set<String> fields) {
        String key = "schedules." + name;
        String remedy = "A schedule's keys are " + PREFIX + "NAME. and one of: " + String.join(", ", FIELDS) + ".";
        if (fields.contains("")) {
            in.reject(key, null, "Besides enabled and read-only there is no such setting. " + remedy);
        } else if (!name.matches("[a-z0-9][a-z0-9-]{0,49}")) {
            in.reject(key, null, "Name a schedule with up to 50 lower-case letters, digits and dashes.");
        }
        if (!in.faults().isEmpty()) {
            return new DeclaredSchedule(
                    name,
                    "",
                    "",
                    null,
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    false,
                    null,
                    Map.of(),
                    null,
                    in.faults());
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String pair : fields.contains("parameters") ? in.list(key + ".parameters") : List.<String>of()) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                parameters.put(parts[0].strip(), parts[1].strip());
            } else {
                in.reject(key + ".parameters", null, "Write each as name=value, with commas between them.");
            }
        }
        for (String field : fields) {
            if (field.startsWith("parameters.")) {
                parameters.put(field.substring("parameters.".length()), in.text(key + "." + field, ""));
            } else if (!FIELDS.contains(field)) {
                in.reject(key + "." + field, null, remedy);
            }
        }
        String cron = in.text(key + ".cron");
        if (cron == null && in.faults().isEmpty()) {
            in.reject(key + ".cron", null, "It is missing. Give five fields, such as 0 3 * * *.");
        }
        int workers = in.number(key + ".workers", 0, 1, 9999);
        return new DeclaredSchedule(
                name,
                requireNonNullElse(cron, ""),
                in.text(key + ".zone", "UTC"),
                in.text(key + ".environment"),
                in.list(key + ".scenarios"),
                in.list(key + ".features"),
                in.list(key + ".tags"),
                in.text(key + ".collection"),
                in.flag(key + ".all", false),
                in.text(key + ".variant"),
                parameters,
                workers == 0 ? null : workers,
                in.faults());
    }
}
