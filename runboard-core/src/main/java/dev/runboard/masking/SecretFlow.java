package dev.runboard.masking;

import dev.runboard.masking.Lexeme.Kind;
import dev.runboard.masking.Outlined.Slot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Follows, backwards and by name alone, what one file gives to {@code secret(…)}: through variables, constants, the
 * parameters of its functions and what they return. Where in doubt it takes too much.
 */
final class SecretFlow {
    private static final Pattern CONSTANT = Pattern.compile("[A-Z][A-Z0-9_]+");
    private static final Pattern INTERPOLATED = Pattern.compile("\\$\\{?\\s*(?:\\w+\\.)*+(\\w+)");
    /** The first argument of these is the name of a secret, not its value. */
    private static final Pattern LOOKUP = Pattern.compile("get\\w*|header|path|querySelector");
    /** The result of these is much the same text as their receiver. */
    private static final Pattern RESHAPING =
            Pattern.compile("to\\w+|strip|trim|concat|formatted|replace\\w*|substring");

    /** What the files read so far have shown to lead to a secret, or to be one. */
    static final class Findings {
        final Set<Slot> slots = new HashSet<>(Set.of(new Slot("secret", 0)));
        final Set<String> constants = new HashSet<>();
        final KnownSecrets values = new KnownSecrets();
    }

    private final Outlined code;
    private final Findings findings;
    private final Set<String> names = new HashSet<>();
    private final Set<Integer> followed = new HashSet<>();
    private final Deque<Integer> expressions = new ArrayDeque<>();
    private final Set<Lexeme> literals = new HashSet<>();

    private SecretFlow(Outlined code, Findings findings) {
        this.code = code;
        this.findings = findings;
    }

    /** The literals that may become secret. It adds to the findings. */
    static Set<Lexeme> literalsIn(Outlined code, Findings findings) {
        SecretFlow flow = new SecretFlow(code, findings);
        findings.slots.forEach(flow::followCalls);
        List.copyOf(findings.constants).forEach(flow::followName);
        while (!flow.expressions.isEmpty()) {
            int start = flow.expressions.pop();
            int end = code.endOfExpression(start);
            for (int at = start; at < end; at++) {
                if (flow.followed.add(at)) {
                    flow.take(at);
                }
            }
        }
        return flow.literals;
    }

    private void followCalls(Slot slot) {
        for (int at : code.placesOf(slot.function())) {
            int argument = code.at(at + 1).is("(") ? code.argument(at + 1, slot.index()) : -1;
            if (argument >= 0) {
                expressions.add(argument);
            }
        }
    }

    private void take(int at) {
        Lexeme piece = code.at(at);
        if (piece.kind() == Kind.LITERAL && !isKey(at)) {
            literals.add(piece);
            findings.values.add(piece.value());
            INTERPOLATED.matcher(piece.text()).results().forEach(name -> followName(name.group(1)));
        } else if (piece.kind() == Kind.WORD && isValue(at)) {
            followName(piece.text());
        }
    }

    private boolean isKey(int at) {
        return code.at(at - 1).is("(") && LOOKUP.matcher(code.at(at - 2).text()).matches();
    }

    /** In {@code answer.token()}, all that made the answer is not secret; nor is the context in {@code pinOf(t)}. */
    private boolean isValue(int at) {
        String word = code.at(at).text();
        return !word.equals("t")
                && (!code.at(at + 1).is(".")
                        || CONSTANT.matcher(word).matches()
                        || RESHAPING.matcher(code.at(at + 2).text()).matches());
    }

    private void followName(String name) {
        if (!names.add(name)) {
            return;
        }
        if (CONSTANT.matcher(name).matches()) {
            findings.constants.add(name);
        }
        for (int at : code.placesOf(name)) {
            followAssignment(at);
            followParameter(at);
            if (code.at(at + 1).is("(") && code.declares(at + 1)) {
                followReturns(code.closing(at + 1) + 1);
            }
        }
    }

    private void followAssignment(int at) {
        int sign = at + 1;
        if (code.at(sign).is(":") && code.at(sign + 2).is("=")) {
            sign += 2;
        }
        if (code.at(sign).isOneOf("=:") && !code.at(sign + 1).isOneOf("=:>")) {
            expressions.add(sign + 1);
        }
    }

    private void followParameter(int at) {
        Slot slot = code.slotAt(at);
        if (slot != null && code.at(at + 1).isOneOf(",):=") && code.declares(code.opening(at))) {
            findings.slots.add(slot);
            followCalls(slot);
        }
    }

    private void followReturns(int afterParameters) {
        int body = afterParameters;
        while (body < code.size() && !code.at(body).isOneOf("{=;")) {
            body++;
        }
        if (code.at(body).is("=")) {
            expressions.add(body + 1);
        } else if (code.at(body).is("{")) {
            for (int at = body; at < code.closing(body); at++) {
                if (code.at(at).is("return")) {
                    expressions.add(at + 1);
                }
            }
        }
    }
}
