package dev.runboard.masking;

import dev.runboard.masking.Lexeme.Kind;
import dev.runboard.masking.Outlined.Slot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Hides what only the code tells to be secret: a file may hold the password of a scenario that has not run. What one
 * file shows counts for those that are read after it. Lines keep their numbers.
 */
public final class SecretLiterals {
    /** The first argument of these is a name that the run shows anyway. */
    private static final Set<String> NAMING = Set.of(
            "given",
            "setUp",
            "when",
            "act",
            "then",
            "group",
            "parallel",
            "loop",
            "cleanUp",
            "after",
            "check",
            "checkThat",
            "checkTable",
            "checkThrows",
            "eventually",
            "checkpoint",
            "branch",
            "note");

    private static final Pattern QUOTED = Pattern.compile("(?<=[\"`]|\\W')[^\"'`\n]++(?=[\"'`])");

    private final SecretFlow.Findings findings = new SecretFlow.Findings();

    /** Hides the literals that lead to {@code secret(…)}, and their values wherever else they stand. */
    public synchronized String hideSecret(String file, String code) {
        List<Lexeme> pieces = Lexer.read(file, code);
        Set<Lexeme> secret = SecretFlow.literalsIn(new Outlined(pieces), findings);
        return Lexer.rewrite(code, pieces, piece -> secret.contains(piece) ? piece.hidden() : withoutFound(piece));
    }

    private String withoutFound(Lexeme piece) {
        return piece.text().contains("\n")
                ? String.join(
                        "\n",
                        Stream.of(piece.text().split("\n", -1))
                                .map(findings.values::mask)
                                .toList())
                : findings.values.mask(piece.text());
    }

    /** Hides all text in quotes but the names of scenarios, steps and checks, for as long as any may yet become secret. */
    public static String hideAll(String file, String code) {
        List<Lexeme> pieces = Lexer.read(file, code);
        Outlined outlined = new Outlined(pieces);
        Set<Lexeme> names = new HashSet<>();
        for (int at = 0; at < outlined.size(); at++) {
            if (outlined.at(at).kind() == Kind.LITERAL && isName(outlined, at)) {
                names.add(outlined.at(at));
            }
        }
        return Lexer.rewrite(code, pieces, piece -> {
            if (piece.kind() == Kind.COMMENT) {
                return QUOTED.matcher(piece.text()).replaceAll(Masking.MASK);
            }
            return names.contains(piece) ? piece.text() : piece.hidden();
        });
    }

    private static boolean isName(Outlined code, int at) {
        Slot slot = code.slotAt(at);
        if (slot == null) {
            return false;
        }
        int call = code.opening(at) - 1;
        boolean scenario =
                slot.function().equals("scenario") || code.at(call - 2).is("Scenario");
        return scenario
                ? slot.index() < 2
                : slot.index() == 0 && code.at(call - 1).is(".") && NAMING.contains(slot.function());
    }
}
