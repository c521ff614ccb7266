package dev.runboard.judge;

import dev.runboard.scenario.Judge;
import java.util.ArrayList;
import java.util.List;

/**
 * Judges by rules, of which a rubric has one or more, on separate lines or between semicolons. All must hold.
 *
 * <pre>
 * must contain "balance"; must not contain "exception"
 * must match /\d+/
 * must have at most 20 words
 * </pre>
 *
 * <p>A rubric with anything else in it is not judged: the check fails and says which part cannot be read.
 */
public final class RuleJudge implements Judge {
    private static final String MODEL = "rule-based";

    /** It holds no state, so one may serve every thread. */
    public RuleJudge() {}

    @Override
    public Ruling judge(String rubric, String text) {
        List<Rule> rules = Rubric.read(rubric);
        List<String> lines = new ArrayList<>();
        List<String> broken = new ArrayList<>();
        for (Rule rule : rules) {
            Rule.Finding finding = rule.test().apply(text);
            String line = rule.wording() + ": " + finding.seen();
            lines.add((finding.holds() ? "✓ " : "✗ ") + line);
            if (!finding.holds()) {
                broken.add(line);
            }
        }
        if (rules.size() == 1 && !broken.isEmpty()) {
            return new Ruling(false, broken.get(0), MODEL);
        }
        String summary = broken.isEmpty()
                ? "Every rule holds."
                : broken.get(0) + (broken.size() > 1 ? " (and " + (broken.size() - 1) + " more)" : "");
        return new Ruling(broken.isEmpty(), summary + "\n" + String.join("\n", lines), MODEL);
    }
}
