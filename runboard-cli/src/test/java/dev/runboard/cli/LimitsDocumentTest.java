package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps docs/limits.md true. */
class LimitsDocumentTest {
    private static final Pattern FIGURE = Pattern.compile("(\\d+(?:,\\d{3})*)(?: ([KMG])B)?");

    /** Each has the row's subject, its test and its constants. */
    private static List<List<String>> sources() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/limits.txt"))
                        .split("\\R\\R"))
                .skip(1)
                .map(entry -> entry.lines().map(String::strip).toList())
                .toList();
    }

    private static List<Long> figuresIn(String cell) {
        return FIGURE.matcher(cell)
                .results()
                .map(found -> Long.parseLong(found.group(1).replace(",", ""))
                        << (found.group(2) == null ? 0 : 10 * (1 + "KMG".indexOf(found.group(2)))))
                .toList();
    }

    private static long valueOf(String constant) {
        int dot = constant.lastIndexOf('.');
        try {
            Field field = Class.forName("dev.runboard." + constant.substring(0, dot))
                    .getDeclaredField(constant.substring(dot + 1));
            field.setAccessible(true);
            return field.getLong(null) << (constant.matches(".*_(MB|MEGABYTES)") ? 20 : 0);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("limits.txt names " + constant + ", which is gone", e);
        }
    }

    @Test
    void everyFigureIsThatOfTheCode() throws IOException {
        Map<String, List<Long>> documented = Files.readAllLines(Path.of("../docs/limits.md")).stream()
                .filter(line -> line.startsWith("| "))
                .skip(1)
                .map(line -> line.replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1").split("\\|", -1))
                .collect(Collectors.toMap(cells -> cells[1].strip(), cells -> figuresIn(cells[2])));
        Map<String, List<Long>> coded = sources().stream()
                .collect(Collectors.toMap(
                        row -> row.get(0),
                        row -> Stream.of(row.get(2).split(" "))
                                .map(LimitsDocumentTest::valueOf)
                                .toList()));

        assertThat(documented).isNotEmpty().containsExactlyInAnyOrderEntriesOf(coded);
    }

    @Test
    void everyRowHasItsTest() throws IOException {
        List<String> tests = new ArrayList<>();
        for (String module : List.of("core", "junit", "cli")) {
            try (Stream<Path> files = Files.walk(Path.of("../runboard-" + module + "/src/test/java"))) {
                for (Path file : files.filter(path -> path.toString().endsWith("Test.java"))
                        .toList()) {
                    String owner = file.getFileName().toString().replace("java", "");
                    Pattern.compile("void (\\w+)\\(")
                            .matcher(Files.readString(file))
                            .results()
                            .forEach(method -> tests.add(owner + method.group(1)));
                }
            }
        }
        assertThat(sources().stream().map(row -> row.get(1)).filter(test -> !tests.contains(test)))
                .isEmpty();
    }
}
