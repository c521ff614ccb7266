package dev.runboard.masking;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Secrets that can be told by their looks. Every pattern is linear, and runs only where its cue stands. */
final class Shapes {
    private record Shape(String cue, Pattern pattern, Predicate<String> confirms) {
        Shape(String cue, String regex) {
            this(cue, Pattern.compile(regex), secret -> true);
        }
    }

    /** Group 1 is the secret. */
    private static final List<Shape> SHAPES = List.of(
            new Shape("earer ", "\\b[Bb]earer ++(?![a-z]{1,12}+(?![\\w~+/=-]|\\.\\w))([\\w.~+/=-]++)"),
            new Shape("Basic ", Pattern.compile("\\bBasic ([A-Za-z0-9+/]{4,}+=*+)"), Shapes::isUserAndPassword),
            new Shape("eyJ", "(?<![\\w-])(eyJ[\\w-]{5,}+\\.[\\w-]++(?:\\.[\\w-]*+){0,3})"),
            new Shape("://", "://[^\\s:/@]*+:([^\\s/]{1,256})[@…]"),
            new Shape("PRIVATE KEY", "(?s)-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(.+?)(?:-----END|\\z)"),
            new Shape("curl ", "\\s(?:-u|--user) [\"']?[^\\s:]{1,128}+:([^\\s\"']++)"),
            new Shape("AKIA", "\\b(AKIA[A-Z0-9]{16})\\b"),
            new Shape("ghp_", "\\b(ghp_\\w{20,}+)"),
            new Shape("k_live_", "\\b([sr]k_live_\\w{10,}+)"));

    /** Of "://:x@". Most of a log's strings are keys and keywords, and many are shorter. */
    private static final int SHORTEST = 6;

    /** For the last two characters of a cue, a bit for its shape: one pass over a text then rules out most of them. */
    private static final int[] ENDS = new int[1 << 12];

    static {
        for (int i = 0; i < SHAPES.size(); i++) {
            String cue = SHAPES.get(i).cue();
            ENDS[pair(cue.charAt(cue.length() - 2), cue.charAt(cue.length() - 1))] |= 1 << i;
        }
    }

    private Shapes() {}

    static String mask(String text) {
        if (text.length() < SHORTEST) {
            return text;
        }
        String masked = text;
        for (int possible = possibleIn(text); possible != 0; possible &= possible - 1) {
            Shape shape = SHAPES.get(Integer.numberOfTrailingZeros(possible));
            if (masked.contains(shape.cue())) {
                Cuts cuts = new Cuts(masked);
                for (Matcher found = shape.pattern().matcher(masked); found.find(); ) {
                    if (shape.confirms().test(found.group(1))) {
                        cuts.mask(found.start(1), found.end(1));
                    }
                }
                masked = cuts.result();
            }
        }
        return masked;
    }

    private static int possibleIn(String text) {
        int possible = 0;
        char before = 0;
        for (int at = 0, length = text.length(); at < length; at++) {
            char c = text.charAt(at);
            possible |= ENDS[pair(before, c)];
            before = c;
        }
        return possible;
    }

    private static int pair(char first, char second) {
        return ((first << 6) ^ second) & (ENDS.length - 1);
    }

    private static boolean isUserAndPassword(String base64) {
        String digits = base64.replace("=", "");
        // Text that was cut may end in a digit that completes no byte.
        String whole = digits.length() % 4 == 1 ? digits.substring(0, digits.length() - 1) : digits;
        String decoded = new String(Base64.getDecoder().decode(whole), StandardCharsets.ISO_8859_1);
        return decoded.indexOf(':') >= 0 && decoded.chars().allMatch(c -> c >= ' ');
    }
}
