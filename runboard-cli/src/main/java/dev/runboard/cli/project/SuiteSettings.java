package dev.runboard.cli.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@code runboard.*} setting as the listener in a module's JVM would. */
public final class SuiteSettings {
    private SuiteSettings() {}

    /** The key is without {@code runboard.}, such as {@code suite} or {@code environment}. */
    public static Optional<String> of(List<TestModule> modules, String key) {
        String name = "runboard." + key;
        String variable = name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
        Stream<@Nullable String> ofModules = modules.stream()
                .flatMap(module -> Stream.of(
                        module.configurationParameters().get(name),
                        module.systemProperties().get(name),
                        inArguments(module.jvmArguments(), name),
                        inPlatformFile(module, name),
                        module.environment().get(variable)));
        return Stream.concat(ofModules, Stream.of(System.getenv(variable)))
                .flatMap(Stream::ofNullable)
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static @Nullable String inArguments(List<String> arguments, String name) {
        String start = "-D" + name + "=";
        return arguments.stream()
                .filter(argument -> argument.startsWith(start))
                .map(argument -> argument.substring(start.length()))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    private static @Nullable String inPlatformFile(TestModule module, String name) {
        for (Path entry : module.classPath()) {
            Path file = entry.resolve("junit-platform.properties");
            if (Files.isRegularFile(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    Properties properties = new Properties();
                    properties.load(in);
                    return properties.getProperty(name);
                } catch (IOException | IllegalArgumentException unreadable) {
                    return null;
                }
            }
        }
        return null;
    }
}
