package dev.runboard.junit.host;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Surefire's includes and excludes, which are matched against the path of a class file below its root. */
final class ClassPatterns {
    private static final int LONGEST = 5_000;
    private static final List<String> INCLUDES = List.of("Test*", "*Test", "*Tests", "*TestCase");
    private static final List<String> EXCLUDES = List.of("*$*");
    private static final Pattern ENTRY = Pattern.compile("(?:!\\s*)?%regex\\[.*?](?=\\s*(,|$))|[^,\\s][^,]*");
    private static final Pattern GLOB_PART = Pattern.compile("\\*\\*/|\\*+|\\?|[^*?]+");

    private final List<Pattern> included = new ArrayList<>();
    private final List<Pattern> excluded = new ArrayList<>();

    ClassPatterns(List<String> includes, List<String> excludes) {
        for (String entry : entriesOf(includes, INCLUDES)) {
            (entry.startsWith("!") ? excluded : included).add(compile(entry));
        }
        entriesOf(excludes, EXCLUDES).forEach(entry -> excluded.add(compile(entry)));
    }

    boolean allow(String className) {
        String file = className.replace('.', '/') + ".class";
        return (included.isEmpty() || anyMatches(included, file)) && !anyMatches(excluded, file);
    }

    private static boolean anyMatches(List<Pattern> patterns, String file) {
        return patterns.stream().anyMatch(pattern -> pattern.matcher(file).matches());
    }

    private static List<String> entriesOf(List<String> given, List<String> defaults) {
        return given.isEmpty()
                ? defaults
                : given.stream()
                        .flatMap(text -> ENTRY.matcher(text).results())
                        .map(found -> found.group().strip())
                        .toList();
    }

    private static Pattern compile(String entry) {
        if (entry.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "A pattern has " + entry.length() + " characters. Use up to " + LONGEST + ", or several patterns.");
        }
        String text = entry.replaceFirst("^!\\s*", "");
        if (text.contains("#")) {
            throw new IllegalArgumentException("The pattern \"" + entry
                    + "\" names methods, and includes and excludes can only name classes. Use a tag instead.");
        }
        if (text.startsWith("%regex[") && text.endsWith("]")) {
            return Pattern.compile(text.substring("%regex[".length(), text.length() - 1));
        }
        String path =
                text.replaceFirst("\\.(java|class|\\*)$", "").replace('\\', '/').replace('.', '/');
        String glob = "**/" + (path.endsWith("/") ? path + "**" : path);
        return Pattern.compile(GLOB_PART
                .matcher(glob)
                .results()
                .map(part -> switch (part.group()) {
                    case "**/" -> "(.*/)?";
                    case "*" -> "[^/]*";
                    case "?" -> "[^/]";
                    default -> part.group().startsWith("*") ? ".*" : Pattern.quote(part.group());
                })
                .collect(Collectors.joining("", "", "\\.class")));
    }
}
