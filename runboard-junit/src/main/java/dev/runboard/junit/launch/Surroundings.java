package dev.runboard.junit.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a JVM can tell of itself as its first tests begin, before they can change it.
 *
 * @param selected the launcher was asked for only some of the tests
 * @param properties the few system properties that say how it was started
 */
public record Surroundings(
        Starter starter, boolean selected, Map<String, String> properties, Map<String, String> environment) {

    private static final List<String> PROPERTIES = List.of(
            "basedir",
            "user.dir",
            "user.home",
            "user.name",
            "sun.java.command",
            "test",
            "it.test",
            "groups",
            Handover.FOLDER);

    public static Surroundings now(Starter starter, boolean selected) {
        Map<String, String> properties = new HashMap<>();
        for (String key : PROPERTIES) {
            properties.put(key, System.getProperty(key, ""));
        }
        return new Surroundings(starter, selected, properties, System.getenv());
    }

    /** The folder of the module whose tests these are. */
    public Path folder() {
        boolean named = starter.executesSeveralPlans() && !property("basedir").isEmpty();
        return real(Path.of(property(named ? "basedir" : "user.dir")));
    }

    /** Empty if it is not set. */
    String property(String key) {
        return properties.getOrDefault(key, "");
    }

    /** Empty if it is not set. */
    String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException missing) {
            return folder.toAbsolutePath().normalize();
        }
    }

    /** Leaves the environment out. */
    @Override
    public String toString() {
        return "Surroundings[" + starter + "]";
    }
}
