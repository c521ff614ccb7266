package dev.runboard.cli.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.cli.project.TestModule;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one execution of Surefire, as the extension describes it, into the JVM that Surefire would start. */
final class Surefire {
    private static final List<String> NOT_FOLLOWED = List.of("dependenciesToScan", "classpathDependencyScopeExclude");
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*+\"|'[^']*+')++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private final Xml module;
    private final Xml execution;
    private final Xml configuration;
    private final Path base;

    Surefire(Xml module, Xml execution) {
        this.module = module;
        this.execution = execution;
        configuration = execution.all("configuration").findFirst().orElseThrow();
        base = Path.of(module.value("folder").orElseThrow());
    }

    TestModule testModule(@Nullable String name) throws IOException {
        List<String> only = list("test");
        return new TestModule(
                name,
                Files.createDirectories(path("workingDirectory").orElse(base)),
                execution
                        .all("classPath")
                        .map(entry -> base.resolve(entry.text()))
                        .filter(Files::exists)
                        .toList(),
                List.of(path("testClassesDirectory")
                        .orElseGet(
                                () -> base.resolve(module.value("testClasses").orElseThrow()))),
                jvmArguments(),
                systemProperties(),
                map(configuration.all("environmentVariables")),
                path("jvm").or(() -> module.value("java").map(Path::of)).orElse(null),
                only.isEmpty() ? patterns("includes") : only,
                only.isEmpty() ? excludes() : List.of(""),
                list("groups"),
                list("excludedGroups"),
                engines("includeJUnit5Engines"),
                engines("excludeJUnit5Engines"),
                properties(map(configuration.all("properties")).getOrDefault("configurationParameters", "")),
                configuration
                        .value("rerunFailingTestsCount")
                        .filter(count -> count.matches("\\d{1,6}"))
                        .map(Integer::parseInt)
                        .orElse(0));
    }

    /** The parameters that it sets, and that a runner does not follow. */
    List<String> notFollowed() {
        Stream<String> forkPerClass = configuration.value("reuseForks").filter("false"::equals).stream()
                .map(value -> "reuseForks");
        return Stream.concat(
                        NOT_FOLLOWED.stream()
                                .filter(name -> configuration.value(name).isPresent()),
                        forkPerClass)
                .toList();
    }

    private List<String> jvmArguments() {
        List<String> arguments = new ArrayList<>();
        if (!configuration.value("enableAssertions").equals(Optional.of("false"))) {
            arguments.add("-ea");
        }
        WORD.matcher(configuration.value("argLine").orElse(""))
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                // A property that only some builds set, such as a coverage agent's.
                .filter(word -> !word.matches("\\$\\{[^}]*}|"))
                .forEach(arguments::add);
        return arguments;
    }

    private Map<String, String> systemProperties() throws IOException {
        Map<String, String> all = map(configuration.all("systemProperties"));
        all.putAll(properties(textOf("systemPropertiesFile")));
        all.putAll(map(configuration.all("systemPropertyVariables")));
        module.all("userProperty").forEach(property -> put(property, all));
        all.put("basedir", base.toString());
        module.value("localRepository").ifPresent(folder -> all.put("localRepository", folder));
        return all;
    }

    private List<String> patterns(String parameter) throws IOException {
        List<String> patterns = new ArrayList<>(list(parameter));
        textOf(parameter + "File")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .forEach(patterns::add);
        return patterns;
    }

    /** An empty {@code <exclude/>} is how a POM turns the default off. */
    private List<String> excludes() throws IOException {
        List<String> excludes = patterns("excludes");
        return excludes.isEmpty()
                        && configuration.all("excludes", "exclude").findAny().isPresent()
                ? List.of("")
                : excludes;
    }

    private List<String> engines(String parameter) {
        return list(parameter).stream()
                .flatMap(Pattern.compile("\\s*,\\s*")::splitAsStream)
                .toList();
    }

    private List<String> list(String parameter) {
        return configuration
                .all(parameter)
                .flatMap(list -> list.children().isEmpty() ? Stream.of(list) : list.children().stream())
                .map(Xml::text)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private Optional<Path> path(String parameter) {
        return configuration.value(parameter).map(base::resolve);
    }

    private String textOf(String parameter) throws IOException {
        Optional<Path> file = path(parameter).filter(Files::isRegularFile);
        return file.isEmpty() ? "" : new String(Files.readAllBytes(file.get()), UTF_8);
    }

    private static Map<String, String> map(Stream<Xml> parents) {
        Map<String, String> map = new LinkedHashMap<>();
        parents.flatMap(parent -> parent.children().stream()).forEach(entry -> put(entry, map));
        return map;
    }

    /** Maven takes {@code <key>value</key>}, and an element with a name and a value inside. */
    private static void put(Xml entry, Map<String, String> map) {
        Optional<String> name = entry.value("name");
        map.put(
                name.orElse(entry.name()),
                name.isPresent() ? entry.value("value").orElse("") : entry.text());
    }

    private static Map<String, String> properties(String text) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        Map<String, String> map = new TreeMap<>();
        properties
                .stringPropertyNames()
                .forEach(name -> map.put(name, properties.getProperty(name).strip()));
        return map;
    }
}
