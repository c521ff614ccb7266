package dev.runboard.masking;

import dev.runboard.masking.Lexeme.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file's code by position, with its brackets paired: enough to find arguments, assignments and parameters. */
final class Outlined {
    private static final Lexeme NOTHING = new Lexeme(Kind.SIGN, "\0", 0, 0, false);
    private static final Set<String> CONTROL = Set.of("if", "for", "while", "catch", "switch", "when", "try");

    /** An argument or a parameter, counted from 0. */
    record Slot(String function, int index) {}

    private final List<Lexeme> code;
    private final Map<String, List<Integer>> words = new HashMap<>();
    /** For an opening bracket, where it closes. */
    private final int[] closing;
    /** The innermost bracket that is open at a position, or -1. */
    private final int[] opening;
    /** How many commas lie between that bracket and the position. */
    private final int[] commas;

    Outlined(List<Lexeme> pieces) {
        code = pieces.stream().filter(piece -> piece.kind() != Kind.COMMENT).toList();
        closing = new int[code.size()];
        opening = new int[code.size()];
        commas = new int[code.size()];
        Arrays.fill(closing, code.size());
        Deque<int[]> open = new ArrayDeque<>(List.of(new int[] {-1, 0}));
        for (int at = 0; at < code.size(); at++) {
            Lexeme piece = code.get(at);
            opening[at] = open.getFirst()[0];
            commas[at] = open.getFirst()[1];
            if (piece.kind() == Kind.WORD) {
                words.computeIfAbsent(piece.text(), word -> new ArrayList<>()).add(at);
            } else if (piece.isOneOf("([{")) {
                open.push(new int[] {at, 0});
            } else if (piece.isOneOf(")]}") && open.size() > 1) {
                closing[open.pop()[0]] = at;
            } else if (piece.is(",")) {
                open.getFirst()[1]++;
            }
        }
    }

    int size() {
        return code.size();
    }

    Lexeme at(int position) {
        return position >= 0 && position < code.size() ? code.get(position) : NOTHING;
    }

    Set<String> words() {
        return words.keySet();
    }

    List<Integer> placesOf(String word) {
        return words.getOrDefault(word, List.of());
    }

    int closing(int bracket) {
        return closing[bracket];
    }

    int opening(int position) {
        return opening[position];
    }

    /** The slot that a position lies directly in, if that is between the parentheses of a call or a declaration. */
    @Nullable
    Slot slotAt(int position) {
        int bracket = opening[position];
        int name = bracket - (at(bracket - 1).is("async") ? 2 : 1);
        // As in: const logIn = (user, pin) => …
        Lexeme function = at(at(name).is("=") ? name - 1 : name);
        return at(bracket).is("(") && function.kind() == Kind.WORD ? new Slot(function.text(), commas[position]) : null;
    }

    /** Which parameter is declared here. The commas between type arguments do not count. */
    int parameterIndex(int position) {
        int index = 0;
        int angles = 0;
        for (int at = opening[position] + 1; at < position; at++) {
            if (opening[at] == opening[position]) {
                angles = Math.max(0, angles + (at(at).is("<") ? 1 : at(at).is(">") ? -1 : 0));
                index += angles == 0 && at(at).is(",") ? 1 : 0;
            }
        }
        return index;
    }

    /** Whether a body follows these parentheses. */
    boolean declares(int bracket) {
        int after = closing[bracket] + 1;
        return !CONTROL.contains(at(bracket - 1).text())
                && (at(after).is("{")
                        || at(after).is("throws")
                        || at(bracket - 2).is("fun")
                        || (at(after).is("=") && at(after + 1).is(">")));
    }

    /** Where the argument with this index begins, or -1. */
    int argument(int bracket, int index) {
        for (int at = bracket + 1; at < closing[bracket]; at++) {
            if (opening[at] == bracket && commas[at] == index) {
                return at;
            }
        }
        return -1;
    }

    /** Whether the expression that begins here has a lambda or a block in it. */
    boolean holdsCode(int start) {
        return IntStream.range(start, endOfExpression(start))
                .anyMatch(at ->
                        at(at).is("{") || (at(at).isOneOf("-=:") && at(at + 1).isOneOf(">:")));
    }

    /** Where the value begins that is assigned to the name at this position, or -1. */
    int assignedAt(int name) {
        // As in: val code: String = …
        int sign = at(name + 1).is(":") && at(name + 3).is("=") ? name + 3 : name + 1;
        return at(sign).isOneOf("=:") && !at(sign + 1).isOneOf("=:>") ? sign + 1 : -1;
    }

    /** Just past the expression that begins here. Kotlin and JavaScript may end one with its line. */
    int endOfExpression(int start) {
        int at = start;
        while (at < code.size() && !at(at).isOneOf(";,)]}")) {
            boolean continues = at(at).kind() == Kind.SIGN || at(at - 1).isOneOf("+=?:.|&>");
            if ((at > start && at(at).firstInLine() && !continues) || assignsAgain(start, at)) {
                break;
            }
            at = at(at).isOneOf("([{") ? closing[at] + 1 : at + 1;
        }
        return Math.min(at, code.size());
    }

    /** Each assignment to a name is followed by itself, so a chain of them need not be read once for each. */
    private boolean assignsAgain(int start, int at) {
        return assignedAt(start - 2) == start
                && at(at).kind() == Kind.WORD
                && at(at).text().equals(at(start - 2).text())
                && at(at + 1).is("=")
                && assignedAt(at) >= 0;
    }
}
