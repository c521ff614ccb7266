package dev.runboard.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.scenario.Judge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleJudgeTest {
    private static final String TEXT = " Sorry, Alice: your \"balance\" is 20; try less.\nÉmile 🙂 ";

    private final Judge judge = new RuleJudge();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    must contain "alice"                           | true
                    must contain "émile"                           | true
                    must contain "Bob"                             | false
                    must contain "a.ice"                           | false
                    must contain "20; try"                         | true
                    must contain "\\"balance\\""                   | true
                    Must NOT contain "exception".                  | true
                    must not contain "sorry"                       | false
                    must start with "sorry"                        | true
                    must start with "Émile"                        | false
                    must end with "🙂"                             | true
                    must end with "less."                          | false
                    must match /is \\d+;/                          | true
                    must match /alice/                             | false
                    must match /alice/i                            | true
                    must not match /\\d\\/\\d/                     | true
                    must have exactly 10 words                     | true
                    must have at most 9 words                      | false
                    must have at least 3 lines                     | false
                    must have at least 1 line                      | true
                    must have exactly 55 characters                | true
                    must contain "Alice"; must contain "Bob"       | false
                    must contain "Alice" ; must contain "sorry";   | true
                    """)
    void aTextPassesOnlyIfEveryRuleHolds(String rubric, boolean passes) throws Exception {
        assertThat(judge.judge(rubric, TEXT).passed()).isEqualTo(passes);
    }

    @Test
    void theReasoningLeadsWithTheFirstBrokenRuleAndListsAll() throws Exception {
        Judge.Ruling ruling =
                judge.judge("must contain \"a\"\r\n\nmust not match /\\d+/\nmust have at most 1 word", "a 42");

        assertThat(ruling.reasoning().lines())
                .containsExactly(
                        "must not match /\\d+/: found \"42\" (and 1 more)",
                        "✓ must contain \"a\": found \"a\"",
                        "✗ must not match /\\d+/: found \"42\"",
                        "✗ must have at most 1 word: it has 2");
    }

    @Test
    void aLoneBrokenRuleIsToldOnce() throws Exception {
        assertThat(judge.judge("must contain \"b\"", "a").reasoning()).isEqualTo("must contain \"b\": not found");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "is polite",
                "must contain Alice",
                "must contain \"\"",
                "must contain \"Alice\" or \"Bob\"",
                "must contain \"Alice\"; and is polite",
                "must not have at most 3 words",
                "must have at most -1 words",
                "must match /(/",
                " ; "
            })
    void aRubricThatCannotBeReadIsNeverJudged(String rubric) {
        assertThatThrownBy(() -> judge.judge(rubric, TEXT))
                .hasMessageMatching("(?s)The rule «.+» cannot be read.+|The rubric has no rule.+");
    }

    @Test
    void aMatchStopsAtAnInterrupt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> judge.judge("must match /b/", "aaa")).hasMessageContaining("interrupted");
        } finally {
            Thread.interrupted();
        }
    }
}
