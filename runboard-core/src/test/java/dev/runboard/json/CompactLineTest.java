package dev.runboard.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.Envelope;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.fixtures.Planted;
import dev.runboard.reducer.RandomLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompactLineTest {
    /** One character is one byte, so some of these are no UTF-8. */
    private static final List<String> INSERTED = List.of(
            "",
            " ",
            "\n",
            "\r",
            "\"",
            "\\",
            "\\n",
            "\\\"",
            "\\/",
            "\\u0041",
            "0",
            "-",
            "7",
            ".0",
            "e1",
            "9999999999",
            ",",
            "{",
            "}",
            "[",
            "]",
            "null",
            ",\"test\":1",
            ",\"name\":\"x\"",
            ",\"other\":\"x\"",
            "\"plain\":1,",
            "\u00c3\u00a9",
            "\u00c3",
            "\u00c1\u0081",
            "\u00e0\u0081\u0081",
            "\u00ed\u00a0\u0080",
            "\u00f0\u009f\u008e\u0089",
            "\u007f",
            "\0");

    private static @Nullable CompactLine read(byte[] line) {
        return CompactLine.read(line, 0, line.length, "a");
    }

    private static byte[] lineOf(String event) {
        return ("{\"seq\":0,\"publisher\":\"p\",\"n\":1,\"at\":2,\"event\":" + event + "}").getBytes(UTF_8);
    }

    @Test
    void everyEventOfATestIsReadWithAllOfItsFields() {
        for (Envelope envelope : EveryEvent.with(Planted.everywhere("a \"line\"\r\n\t\\ größer, 日本語"))) {
            CompactLine line = read(Json.write(envelope));

            boolean hasAMap = envelope.event() instanceof TestDeclared;
            assertThat(line == null ? null : line.envelope())
                    .isEqualTo(envelope.event() instanceof TestEvent && !hasAMap ? envelope : null);
        }
    }

    @Test
    void whateverIsReadIsWhatTheMapperReadsAndItsBytesHoldNothingElse() {
        Random random = new Random(1);
        List<Envelope> events = new ArrayList<>(EveryEvent.with(Planted.PLAIN));
        events.addAll(RandomLog.of(1));
        events.addAll(RandomLog.of(2));
        List<String> lines = events.stream()
                .map(event -> new String(Json.write(event), ISO_8859_1))
                .toList();
        int taken = 0;
        for (int i = 0; i < 50_000; i++) {
            byte[] bytes = edited(lines.get(random.nextInt(lines.size())), random);
            CompactLine line = read(bytes);
            if (line != null) {
                taken++;
                assertThat(line.envelope()).isEqualTo(Json.read(bytes, 0, line.end(), Envelope.class));
                assertThat(withoutEmptyLists(line.eventJson(bytes)))
                        .isEqualTo(withoutEmptyLists(Json.write(line.envelope().event())));
            }
        }
        assertThat(taken).isBetween(1_000, 25_000);
    }

    private static byte[] edited(String line, Random random) {
        int from = random.nextInt(line.length());
        int to = Math.min(line.length(), from + (random.nextBoolean() ? 0 : random.nextInt(12)));
        return new StringBuilder(line)
                .replace(from, to, INSERTED.get(random.nextInt(INSERTED.size())))
                .toString()
                .getBytes(ISO_8859_1);
    }

    /** A missing list is read as an empty one. */
    private static String withoutEmptyLists(byte[] json) {
        return new String(json, ISO_8859_1).replaceAll(",\"\\w+\":\\[]", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"label\":\"hunter2\",\"label\":\"a\"",
                "\"label\":\"a\",\"unknown\":\"hunter2\"",
                "\"label\":\"a\",\"value\":{\"key\":\"hunter2\",\"key\":1}",
                "\"label\":\"a\",\"value\":{\"key\":null,\"key\":1}",
                "\"label\":\"a\",\"value\":12.50",
                "\"label\":\"\\u0068unter2\"",
                "\"label\":\n\"a\""
            })
    void bytesThatSayMoreThanTheirEventAreLeftToTheMapper(String fields) {
        byte[] line = lineOf("{\"type\":\"reported\",\"test\":1," + fields + "}");

        assertThat(Json.read(line, Envelope.class).event()).isInstanceOf(TestEvent.Reported.class);
        assertThat(read(line)).isNull();
    }

    @Test
    void nothingIsReadThatIsBeyondTheParsersLimits() {
        String before = "{\"type\":\"reported\",\"test\":1,\"label\":\"a\",\"value\":";

        assertThat(requireNonNull(read(lineOf(before + "[{\"k\":1}]}")))
                        .envelope()
                        .n())
                .isEqualTo(1);
        assertThat(read(lineOf(before + "[".repeat(300) + "]".repeat(300) + "}")))
                .isNull();
        assertThat(read(lineOf(before + "{\"" + "k".repeat(50_001) + "\":1}}"))).isNull();
    }

    @Test
    void aLineThatIsCutAnywhereIsNotRead() {
        byte[] line = lineOf("{\"type\":\"logged\",\"test\":1,\"text\":\"a\\n\\\\é\",\"stream\":\"err\"}");

        assertThat(read(line)).isNotNull();
        for (int end = 0; end < line.length; end++) {
            assertThat(CompactLine.read(line, 0, end)).isNull();
        }
    }
}
