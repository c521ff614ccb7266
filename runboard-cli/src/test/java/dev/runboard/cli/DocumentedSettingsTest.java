package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.Manual;
import dev.runboard.fixtures.Manual.Excerpt;
import dev.runboard.host.Configuration;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The settings in the manual are those that a board or the listener asks its configuration for. */
class DocumentedSettingsTest {
    private static final Pattern KEY = Pattern.compile("(?:-D|(?<![\\w./]))(runboard\\.[a-z][\\w.-]*[\\w*])(?![\\w(])");
    private static final Pattern VARIABLE = Pattern.compile("\\b(RUNBOARD_[A-Z_]+)");
    private static final Pattern TABLE = Pattern.compile("(?m)^\\| `(runboard\\.(?:\\w+\\.)*` \\|.*\n(?:\\|.*\n)+)");

    /** Names of files, labels in exports, a property that only the Maven extension sets, and a stand-in for any key. */
    private static final Pattern NO_SETTING = Pattern.compile(
            "runboard\\.(jar|jsa?|ui|sql|variant|noResult|fault|cancelledRun|noVerdict|handover|some-key)");

    private static final Set<String> KEYS = new Reading(Map.of(
                    "runboard.store", "jdbc",
                    "runboard.boards.name", "https://example.com",
                    "runboard.collections.name.tags", "a",
                    "runboard.schedules.name.parameters", "a=b"))
            .asked;

    /** All that Runboard asks for, and finds wrong, in a configuration. */
    private static final class Reading implements Configuration {
        final Set<String> asked = new TreeSet<>();
        final List<InvalidSetting> faults = new ArrayList<>();
        private final Map<String, String> values;

        Reading(Map<String, String> values) {
            this.values = values;
            Settings board = Settings.read(this, "shop", false);
            faults.addAll(board.faults());
            board.schedules().declared().forEach(schedule -> faults.addAll(schedule.faults()));
            board.collections().declared().forEach(collection -> faults.addAll(collection.faults()));
            PublisherSettings.read(this);
        }

        @Override
        public @Nullable String text(String key) {
            asked.add(key);
            return values.get(key);
        }

        @Override
        public Collection<String> keys() {
            return values.keySet();
        }
    }

    /** Whether the manual's words, which may be a group such as {@code runboard.queue.*}, speak of this key. */
    private static boolean covers(String mention, String key) {
        String named = mention.replaceFirst("\\.(NAME|nightly|smoke|staging)\\b", ".name");
        return named.endsWith("*") ? key.startsWith(named.replace("*", "")) : key.equals(named);
    }

    private static boolean exists(String mention) {
        return KEYS.stream().anyMatch(key -> covers(mention, key) || covers(mention + ".*", key));
    }

    /** The keys in the first column of each table that is headed by their common start. */
    private static Stream<String> tabled(Manual.Page page) {
        return page.find(TABLE)
                .map(Excerpt::text)
                .flatMap(table -> table.lines()
                        .skip(2)
                        .flatMap(row -> Stream.of(row.split("\\|", -1)[1].split(",")))
                        .map(key -> table.substring(0, table.indexOf('`'))
                                + key.strip().replace("`", "")));
    }

    private static Stream<Excerpt> everywhere(Pattern pattern) {
        return Manual.pages().stream().flatMap(page -> page.find(pattern));
    }

    @Test
    void everyKeyThatItMentionsIsRead() {
        assertThat(everywhere(KEY).filter(key -> !NO_SETTING.matcher(key.text()).matches()))
                .isNotEmpty()
                .allMatch(key -> exists(key.text()));
        assertThat(Manual.pages().stream().flatMap(DocumentedSettingsTest::tabled))
                .isNotEmpty()
                .allMatch(DocumentedSettingsTest::exists);
    }

    @Test
    void everyVariableThatItMentionsIsRead() {
        Set<String> variables = KEYS.stream()
                .map(key -> key.replace(".name.", ".nightly.")
                        .toUpperCase(Locale.ROOT)
                        .replaceAll("[.-]", "_"))
                .collect(Collectors.toSet());

        // The launcher reads the first, and the second stands for any.
        assertThat(everywhere(VARIABLE).filter(name -> !name.text().matches("RUNBOARD_(JAVA_OPTS|SOME_KEY)")))
                .isNotEmpty()
                .allMatch(name -> variables.contains(name.text()));
    }

    @Test
    void everyKeyThatIsReadIsInATableOfSettings() {
        List<String> listed = Stream.of("docs/settings.md", "docs/junit.md")
                .map(Manual::page)
                .flatMap(DocumentedSettingsTest::tabled)
                .toList();

        assertThat(KEYS).allMatch(key -> listed.stream().anyMatch(mention -> covers(mention, key)));
    }

    @Test
    void everySampleOfConfigurationIsReadWholeAndIsValid() throws IOException {
        Map<Excerpt, Map<String, String>> samples = new HashMap<>();
        for (Excerpt block : Manual.blocks("properties")) {
            Properties properties = new Properties();
            properties.load(new StringReader(block.text()));
            samples.put(block, flat("", properties));
        }
        for (Excerpt block : Manual.blocks("yaml")) {
            new Load(LoadSettings.builder().build())
                    .loadAllFromString(block.text())
                    .forEach(document -> samples.put(block, flat("", document)));
        }

        assertThat(samples).isNotEmpty().allSatisfy((block, values) -> {
            values.keySet().removeIf(key -> !key.startsWith("runboard."));
            Reading reading = new Reading(values);
            assertThat(reading.faults).as(block.place()).isEmpty();
            assertThat(values.keySet()).as(block.place()).isSubsetOf(reading.asked);
        });
    }

    private static Map<String, String> flat(String key, Object value) {
        Map<String, String> values = new HashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, inner) -> values.putAll(flat((key.isEmpty() ? "" : key + ".") + name, inner)));
        } else if (value instanceof List<?> list) {
            values.put(key, list.stream().map(String::valueOf).collect(Collectors.joining(",")));
        } else {
            values.put(key, String.valueOf(value));
        }
        return values;
    }
}
