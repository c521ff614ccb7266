package dev.runboard.capture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Guesses from a Java or Kotlin file's text in which files the types lie that it names. */
final class Neighbours {
    private static final int MOST = 100;
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^import (?:static )?((?:[a-z]\\w*+\\.){1,20})([A-Z]\\w*+)");
    /** A type before a member, a constructor's arguments or a variable's name. */
    private static final Pattern TYPE = Pattern.compile("(?<![\\w\"])[A-Z][a-z]\\w*+(?=[.(]| \\w++[;,)]| \\w++ =)");

    private Neighbours() {}

    /** Paths below the source root, which need not exist. */
    static List<String> of(String file, String code) {
        if (!file.endsWith(".java") && !file.endsWith(".kt")) {
            return List.of();
        }
        String beside = file.substring(0, file.lastIndexOf('/') + 1);
        Map<String, String> folders = new HashMap<>();
        IMPORT.matcher(code)
                .results()
                .forEach(found -> folders.put(found.group(2), found.group(1).replace('.', '/')));
        TYPE.matcher(code).results().map(MatchResult::group).forEach(type -> folders.putIfAbsent(type, beside));
        return folders.entrySet().stream()
                .filter(type -> !Frameworks.ownName(type.getValue().replace('/', '.')))
                .map(type -> type.getValue() + type.getKey() + file.substring(file.lastIndexOf('.')))
                .sorted()
                .limit(MOST)
                .toList();
    }
}
