package dev.runboard.settings;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.host.Configuration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
            "parameters.*",
            "workers");

    /** Such as {@code runboard.schedules.nightly}. */
    public String key() {
        return "runboard.schedules." + name;
    }

    static List<DeclaredSchedule> readAll(Configuration host) {
        // Some hosts take other spellings of a key, such as readOnly.
        boolean readOnlyIsSet = new SettingReader(host).text("schedules.read-only") != null;
        return new NamedKeys("schedules", FIELDS)
                .find(host).stream()
                        .filter(section ->
                                !section.isSetting(readOnlyIsSet ? "enabled|read-?[oO]nly" : "enabled|read-only"))
                        .map(DeclaredSchedule::read)
                        .toList();
    }

    private static DeclaredSchedule read(NamedKeys.Section section) {
        SettingReader in = section.in();
        String name = section.name();
        String key = section.key();
        Set<String> fields = section.fields();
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
