package dev.runboard.settings;

import dev.runboard.host.Configuration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the keys of the form {@code runboard.GROUP.NAME.field}, where the name is the user's.
 *
 * @param known the fields; one that ends in {@code .*} stands for any below it
 */
record NamedKeys(String group, List<String> known) {
    /** What every host can spell in a key, and in an environment variable. */
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,49}");

    /**
     * The keys below one name.
     *
     * @param key as the reader takes it, such as {@code schedules.nightly}
     * @param in a reader of its own, which knows of a bad name and of unknown fields already
     */
    record Section(String name, String key, Set<String> fields, SettingReader in) {
        /** Whether it is really one of the group's own settings, whose names this pattern matches. */
        boolean isSetting(String names) {
            return fields.equals(Set.of("")) && name.matches(names);
        }
    }

    /** In the order of their names. It never throws. */
    List<Section> find(Configuration host) {
        Map<String, Set<String>> fieldsByName = new TreeMap<>();
        try {
            Stream.of(
                            host.keys(),
                            System.getProperties().stringPropertyNames(),
                            System.getenv().keySet())
                    .flatMap(Collection::stream)
                    .map(this::asKey)
                    .filter(key -> key.startsWith(prefix()))
                    .map(key -> key.substring(prefix().length())
                            .replaceFirst("\\[[0-9]+]$", "")
                            .split("\\.", 2))
                    .forEach(parts -> fieldsByName
                            .computeIfAbsent(parts[0], name -> new TreeSet<>())
                            .add(parts.length == 2 ? parts[1] : ""));
        } catch (RuntimeException e) {
            SettingReader in = new SettingReader(host);
            in.reject(group + ".*", null, "The application's configuration cannot list its keys: " + e);
            return List.of(new Section("*", group + ".*", Set.of(), in));
        }
        return fieldsByName.entrySet().stream()
                .map(named -> section(named.getKey(), named.getValue(), new SettingReader(host)))
                .toList();
    }

    private String prefix() {
        return "runboard." + group + ".";
    }

    /** The key that an environment variable stands for. Any other name is left as it is. */
    private String asKey(String name) {
        if (!name.startsWith(prefix().toUpperCase(Locale.ROOT).replace('.', '_'))) {
            return name;
        }
        String rest = name.substring(prefix().length()).toLowerCase(Locale.ROOT).replace('_', '-');
        int last = rest.lastIndexOf('-');
        String field = rest.substring(last + 1);
        return prefix() + (last > 0 && known.contains(field) ? rest.substring(0, last) + "." + field : rest);
    }

    private Section section(String name, Set<String> fields, SettingReader in) {
        String key = group + "." + name;
        if (!NAME.matcher(name).matches()) {
            in.reject(key, null, "Use a name of up to 50 lower-case letters, digits and dashes.");
        }
        for (String field : fields) {
            if (!known.contains(field.replaceFirst("\\..+", ".*"))) {
                in.reject(
                        field.isEmpty() ? key : key + "." + field,
                        null,
                        "There is no such setting. Write " + prefix() + "NAME. and one of: " + String.join(", ", known)
                                + ".");
            }
        }
        return new Section(name, key, fields, in);
    }
}
