package dev.runboard.settings;

import dev.runboard.scenario.ScenarioCollection;
import java.util.List;

/**
 * The keys below one {@code runboard.collections.NAME}.
 *
 * @param faults while there are any, the collection does not run
 */
public record DeclaredCollection(ScenarioCollection collection, List<InvalidSetting> faults) {}
