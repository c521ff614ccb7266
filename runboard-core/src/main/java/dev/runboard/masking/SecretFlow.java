package dev.runboard.masking;

import dev.runboard.masking.Lexeme.Kind;
import dev.runboard.masking.Outlined.Slot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Follows, backwards and by name alone, what one file gives to a secret's place: through variables, constants, the
 * parameters of its functions and what they return. It stays out of step bodies and of the
 * arguments of other objects' methods, or one token from a server would hide the whole request that fetched it.
 */
final class SecretFlow {
    private static final Pattern CONSTANT = Pattern.compile("[A-Z][A-Z0-9_]+");
    private static final Pattern INTERPOLATED = Pattern.compile("\\$\\{?\\s*(?:\\w+\\.)*+(\\w+)");
    /** The first argument of these is the name of a secret, not its value. */
    private static final Pattern LOOKUP = Pattern.compile("get\\w*|header|path|querySelector");
    /** The result of these is much the same text as their receiver. */
    private static final Pattern RESHAPING =
            Pattern.compile("to\\w+|strip|trim|concat|formatted|replace\\w*|substring");

    /** The result of these is made of their arguments. */
    private static final Pattern COMPOSING = Pattern.compile(
            "of\\w*|format\\w*|valueOf|join|concat|decode|asList|orElse|getProperty|getOrDefault|requireNonNull\\w*");

    /** Functions are known by name alone, and one {@code of(String token)} must not hide every {@code List.of("a")}. */
    private static final Pattern COMMON =
            Pattern.compile("of|from|valueOf|parse|get|put|add|set|accept|apply|equals|check|note|log");

    /** What the files read so far have shown to lead to a secret, or to be one. */
    static final class Findings {
        final Set<Slot> slots;
        final Set<String> constants = new HashSet<>();
        final Set<String> values = new HashSet<>();
        final Predicate<String> isSecretName;
        final Consumer<String> onValue;

        /** The search starts at these arguments, and at the variables and parameters with these names. */
        Findings(Set<Slot> slots, Predicate<String> isSecretName, Consumer<String> onValue) {
            this.slots = new HashSet<>(slots);
            this.isSecretName = isSecretName;
            this.onValue = onValue;
        }

        int size() {
            return slots.size() + constants.size() + values.size();
        }
    }

    private final Outlined code;
    private final Findings findings;
    private final Set<String> names = new HashSet<>();
    private final Set<Slot> called = new HashSet<>();
    private final Map<String, Boolean> declared = new HashMap<>();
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
        code.words().stream().filter(findings.isSecretName).forEach(flow::followSecretName);
        while (!flow.expressions.isEmpty()) {
            int start = flow.expressions.pop();
            int end = code.endOfExpression(start);
            int at = start;
            while (at < end) {
                if (flow.followed.add(at)) {
                    flow.take(at);
                }
                at = flow.isOpaqueCall(at) ? code.closing(at + 1) : at + 1;
            }
        }
        return flow.literals;
    }

    private void followCalls(Slot slot) {
        if (!called.add(slot)) {
            return;
        }
        for (int at : code.placesOf(slot.function())) {
            int argument = code.at(at + 1).is("(") && !code.declares(at + 1) ? code.argument(at + 1, slot.index()) : -1;
            if (argument >= 0) {
                expressions.add(argument);
            }
        }
    }

    private void take(int at) {
        Lexeme piece = code.at(at);
        if (piece.kind() == Kind.LITERAL && !isKey(at)) {
            literals.add(piece);
            if (!code.at(at - 1).is("+") && !code.at(at + 1).is("+") && findings.values.add(piece.value())) {
                findings.onValue.accept(piece.value());
            }
            INTERPOLATED.matcher(piece.text()).results().forEach(name -> followName(name.group(1)));
        } else if (piece.kind() == Kind.NUMBER) {
            literals.add(piece);
        } else if (piece.kind() == Kind.WORD && isValue(at)) {
            followName(piece.text());
        }
    }

    /** What a function of this file makes of its arguments shows in what it returns. */
    private boolean isOpaqueCall(int at) {
        String name = code.at(at).text();
        if (code.at(at).kind() != Kind.WORD
                || !code.at(at + 1).is("(")
                || COMPOSING.matcher(name).matches()) {
            return false;
        }
        return code.at(at - 1).is(".") || (!code.at(at - 1).is("new") && isDeclared(name));
    }

    private boolean isDeclared(String function) {
        return declared.computeIfAbsent(
                function, name -> code.placesOf(name).stream().anyMatch(this::isDeclaration));
    }

    private boolean isDeclaration(int at) {
        return code.at(at + 1).is("(") && code.declares(at + 1);
    }

    private boolean isKey(int at) {
        return code.at(at - 1).is("(") && LOOKUP.matcher(code.at(at - 2).text()).matches();
    }

    /** In {@code answer.body().token()}, neither the answer nor its body is the secret. Nor is a type ever. */
    private boolean isValue(int at) {
        String word = code.at(at).text();
        if (Character.isUpperCase(word.charAt(0))) {
            return CONSTANT.matcher(word).matches();
        }
        int after = code.at(at + 1).is("(") ? code.closing(at + 1) + 1 : at + 1;
        return !code.at(after).is(".")
                || RESHAPING.matcher(code.at(after + 1).text()).matches();
    }

    private void followName(String name) {
        if (!names.add(name)) {
            return;
        }
        if (CONSTANT.matcher(name).matches()) {
            findings.constants.add(name);
        }
        for (int at : code.placesOf(name)) {
            int value = code.assignedAt(at);
            if (value >= 0) {
                expressions.add(value);
            }
            followParameter(at);
            if (isDeclaration(at)) {
                followReturns(code.closing(at + 1) + 1);
            }
        }
    }

    /** A function or a scenario may have such a name too, so what it returns or holds is not followed. */
    private void followSecretName(String name) {
        for (int at : code.placesOf(name)) {
            int value = code.assignedAt(at);
            if (value >= 0 && !code.holdsCode(value)) {
                expressions.add(value);
            }
            Slot slot = code.slotAt(at);
            if (slot != null && !COMMON.matcher(slot.function()).matches()) {
                followParameter(at);
            }
        }
    }

    private void followParameter(int at) {
        Slot slot = code.slotAt(at);
        if (slot != null && code.at(at + 1).isOneOf(",):=") && code.declares(code.opening(at))) {
            Slot parameter = new Slot(slot.function(), code.parameterIndex(at));
            findings.slots.add(parameter);
            followCalls(parameter);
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
