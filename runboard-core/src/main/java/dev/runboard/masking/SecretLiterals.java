package dev.runboard.masking;

import dev.runboard.masking.Lexeme.Kind;
import dev.runboard.masking.Outlined.Slot;
import dev.runboard.masking.SecretFlow.Findings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** Where well-known libraries take a password. */
    private static final Set<Slot> PASSWORDS = Set.of(
            new Slot("getConnection", 2),
            new Slot("setBasicAuth", 1),
            new Slot("withBasicAuth", 1),
            new Slot("basicAuth", 1),
            new Slot("basicAuthentication", 1),
            new Slot("httpBasic", 1),
            new Slot("basic", 1),
            new Slot("setBearerAuth", 0),
            new Slot("bearerAuth", 0),
            new Slot("Credentials", 1),
            new Slot("PasswordAuthentication", 1),
            new Slot("UsernamePasswordCredentials", 1),
            new Slot("UsernamePasswordAuthenticationToken", 1));

    private final TextMasker masker = new TextMasker(SecretNames.BUILT_IN);
    private final Findings declared = new Findings(Set.of(new Slot("secret", 0)), name -> false, masker::register);
    /** As in a run, a value that only its name gives away is hidden elsewhere only if it is distinctive. */
    private final Findings named = new Findings(PASSWORDS, SecretNames.BUILT_IN::isSecret, masker::learn);

    /**
     * Hides the literals that lead to {@code secret(…)} or to a secret's name, and their values wherever else they stand.
     * It also masks text blocks and long comments, which an excerpt may begin in the middle of.
     */
    public synchronized String hideSecret(String file, String code) {
        List<Lexeme> pieces = Lexer.read(file, code);
        Set<Lexeme> secret = secretAmong(pieces);
        return Lexer.rewrite(code, pieces, piece -> secret.contains(piece) ? piece.hidden() : masked(piece, code));
    }

    /** For a file that is not shown itself. */
    public synchronized void learnFrom(String file, String code) {
        secretAmong(Lexer.read(file, code));
    }

    private Set<Lexeme> secretAmong(List<Lexeme> pieces) {
        Outlined outlined = new Outlined(pieces);
        Set<Lexeme> secret = SecretFlow.literalsIn(outlined, declared);
        secret.addAll(SecretFlow.literalsIn(outlined, named));
        return secret;
    }

    /** Rises whenever a file tells of something that may hide more in another. */
    public synchronized int learnt() {
        return declared.size() + named.size();
    }

    private String masked(Lexeme piece, String code) {
        if (!piece.text().contains("\n")) {
            return masker.maskValues(piece.text());
        }
        return Stream.of(SourceLines.mask(piece, code, masker).split("\n", -1))
                .map(masker::maskValues)
                .collect(Collectors.joining("\n"));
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
            return piece.kind() == Kind.NUMBER || names.contains(piece) ? piece.text() : piece.hidden();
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
