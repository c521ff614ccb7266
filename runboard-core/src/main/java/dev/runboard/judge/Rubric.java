package dev.runboard.judge;

import dev.runboard.capture.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads the rule language. It takes all of a rubric or none, since a rule that was passed over could never fail. */
final class Rubric {
    private static final int LONGEST_QUOTE = 120;
    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final Pattern BETWEEN = Pattern.compile("[;\\s]*+");
    private static final Pattern RULE = Pattern.compile("""
            (?<rule> must \\h++ (?:
                (?<not> not \\h++ )? (?:
                    (?<verb> contain | start \\h++ with | end \\h++ with ) \\h++ " (?<phrase> (?: [^"\\\\\\v]++ | \\\\. )++ ) "
                  | match \\h++ / (?<pattern> (?: [^/\\\\\\v]++ | \\\\. )++ ) / (?<anyCase> i )? )
              | have \\h++ (?<bound> at \\h++ least | at \\h++ most | exactly ) \\h++ (?<number> \\d{1,9} ) \\h++
                (?<unit> character | word | line ) s? ) )
            \\.? \\h*+ (?= ; | \\v | \\z )
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);
    private static final String GRAMMAR =
            "Write rules on separate lines or between semicolons: must [not] contain | start with | end with \"text\";"
                    + " must [not] match /pattern/; must have at least | at most | exactly N characters | words | lines.";

    private Rubric() {}

    /** Throws an {@link IllegalArgumentException} that quotes what it cannot read. */
    static List<Rule> read(String rubric) {
        List<Rule> rules = new ArrayList<>();
        Matcher next = RULE.matcher(rubric);
        for (int at = skipGap(rubric, 0); at < rubric.length(); at = skipGap(rubric, next.end())) {
            if (!next.region(at, rubric.length()).lookingAt()) {
                throw unreadable(rubric.substring(at).lines().findFirst().orElse(""), GRAMMAR);
            }
            rules.add(ruleOf(next));
        }
        if (rules.isEmpty()) {
            throw new IllegalArgumentException("The rubric has no rule. " + GRAMMAR);
        }
        return rules;
    }

    private static int skipGap(String rubric, int from) {
        Matcher gap = BETWEEN.matcher(rubric).region(from, rubric.length());
        return gap.lookingAt() ? gap.end() : from;
    }

    private static Rule ruleOf(Matcher rule) {
        String wording = rule.group("rule");
        if (rule.group("bound") != null) {
            String bound = rule.group("bound").toLowerCase(Locale.ROOT);
            long number = Long.parseLong(rule.group("number"));
            return Rule.counting(
                    wording,
                    rule.group("unit").toLowerCase(Locale.ROOT),
                    bound.endsWith("most") ? 0 : number,
                    bound.endsWith("least") ? Long.MAX_VALUE : number);
        }
        return Rule.finding(
                wording, rule.group("verb") == null ? pattern(rule) : phrase(rule), rule.group("not") == null);
    }

    private static Pattern phrase(Matcher rule) {
        String verb = rule.group("verb").toLowerCase(Locale.ROOT);
        String literal = Pattern.quote(rule.group("phrase").replaceAll("\\\\([\"\\\\])", "$1"));
        return Pattern.compile(
                (verb.startsWith("start") ? "\\A\\s*" : "") + literal + (verb.startsWith("end") ? "(?=\\s*\\z)" : ""),
                ANY_CASE);
    }

    private static Pattern pattern(Matcher rule) {
        try {
            return Pattern.compile(rule.group("pattern"), rule.group("anyCase") == null ? 0 : ANY_CASE);
        } catch (PatternSyntaxException e) {
            throw unreadable(rule.group("rule"), e.getDescription() + ". Use Java's syntax for regular expressions.");
        }
    }

    private static IllegalArgumentException unreadable(String rule, String remedy) {
        return new IllegalArgumentException(
                "The rule «" + Text.cut(rule, LONGEST_QUOTE) + "» cannot be read. " + remedy);
    }
}
