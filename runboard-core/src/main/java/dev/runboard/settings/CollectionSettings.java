package dev.runboard.settings;

import dev.runboard.host.Configuration;
import dev.runboard.scenario.ScenarioCollection;
import java.util.List;

/**
 * The collections below {@code runboard.collections}.
 *
 * @param host where they are read from, which waits until they are needed
 */
public record CollectionSettings(Configuration host) {
    private static final NamedKeys KEYS =
            new NamedKeys("collections", List.of("scenarios", "features", "tags", "workers", "description"));

    /** Never throws; each carries its own faults. */
    public List<DeclaredCollection> declared() {
        return KEYS.find(host).stream().map(CollectionSettings::read).toList();
    }

    private static DeclaredCollection read(NamedKeys.Section section) {
        SettingReader in = section.in();
        String key = section.key() + ".";
        ScenarioCollection collection = new ScenarioCollection(
                section.name(),
                in.text(key + "description"),
                in.list(key + "scenarios"),
                in.list(key + "features"),
                in.list(key + "tags"),
                in.number(key + "workers", 1, 1, ScenarioCollection.MOST_WORKERS));
        return new DeclaredCollection(collection, in.faults());
    }
}
