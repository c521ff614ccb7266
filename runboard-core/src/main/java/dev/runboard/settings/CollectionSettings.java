package dev.runboard.settings;

import dev.runboard.scenario.ScenarioCollection;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the collections that {@code runboard.collections} names, each from {@code runboard.collection.<name>.*}. */
final class CollectionSettings {
    /** What every host can spell in a key, and in an environment variable. */
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    private CollectionSettings() {}

    static List<ScenarioCollection> read(SettingReader in) {
        List<ScenarioCollection> collections = new ArrayList<>();
        for (String name : in.list("collections")) {
            if (!NAME.matcher(name).matches()) {
                in.reject("collections", name, "Name each with lower-case letters, digits and \"-\", such as smoke.");
                continue;
            }
            String key = "collection." + name + ".";
            collections.add(new ScenarioCollection(
                    name,
                    in.text(key + "description"),
                    in.list(key + "scenarios"),
                    in.list(key + "features"),
                    in.list(key + "tags"),
                    in.number(key + "workers", 1, 1, ScenarioCollection.MOST_WORKERS)));
        }
        return List.copyOf(collections);
    }
}
