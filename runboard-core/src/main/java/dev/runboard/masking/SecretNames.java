package dev.runboard.masking;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides from a key, a label or a type's name whether its value is a secret. */
public final class SecretNames {
    private static final String ENDINGS = "password passwd passphrase pwd secret token apikey accesskey secretkey"
            + " privatekey signingkey authorization credential cookie sessionid cvv csrf xsrf";

    /** Too short to be told from the end of another word, such as "spin" or "bypass". */
    private static final Endings WORDS = new Endings(Stream.of("pin", "pincode", "otp", "otpcode", "totp", "pass"));

    /** What may follow a secret's name and still mean the secret itself. */
    private static final Endings FORMS = new Endings(
            Stream.of("s value values confirmation confirm repeat again hash header string text".split(" ", -1)));

    private static final List<String> NAME_FIELDS = List.of("name", "key", "field", "header");
    private static final Set<String> VALUE_FIELDS = Set.of("value", "values", "rejectedValue");
    private static final Pattern DESCRIPTIVE = Pattern.compile(
            "(?i)user(_?name)?|login|e?mail|name|owner|ur[il]|host|domain|path|status|scopes?|(token_?)?type");

    /** Without the application's own names, which only a run's masker knows. */
    public static final SecretNames BUILT_IN = new SecretNames(List.of());

    private final Endings endings;
    private final RecentTexts ordinary = new RecentTexts();

    SecretNames(List<String> more) {
        endings = new Endings(Stream.concat(Stream.of(ENDINGS.split(" ", -1)), more.stream()));
    }

    /** Only the ending counts: "accessToken" and "X-Api-Key" are secrets, "tokenCount" is not. */
    public boolean isSecret(String name) {
        if (ordinary.contains(name)) {
            return false;
        }
        boolean secret = endsAt(name, name.length());
        if (!secret) {
            ordinary.add(name);
        }
        return secret;
    }

    /** Whether a field is secret by its own name, or as the value in a pair such as {name: "X-Api-Key", value: …}. */
    public boolean isSecretIn(JsonNode object, String field) {
        return isSecret(field)
                || (VALUE_FIELDS.contains(field)
                        && NAME_FIELDS.stream()
                                .anyMatch(name -> isSecret(object.path(name).asText())));
    }

    /** A {@code Pin} with one field wraps a secret, while a {@code BoardingPass} with several is an ordinary object. */
    public boolean isSecretType(String name, int fields) {
        return isSecret(name) && (fields == 1 || WORDS.startBefore(name, name.length()) < 0);
    }

    /** Whether a field inside a secret only says whose it is or where it applies. */
    static boolean isDescriptive(String field) {
        return DESCRIPTIVE.matcher(field).matches();
    }

    /** Whether the text before {@code end} ends in a secret's name, in any case and with any word separators. */
    boolean endsAt(String text, int end) {
        int last = end;
        while (last > 0 && end - last < 2 && Character.isDigit(text.charAt(last - 1))) {
            last--;
        }
        if (endsExactlyAt(text, end) || (last < end && endsExactlyAt(text, last))) {
            return true;
        }
        int form = FORMS.startBefore(text, last);
        return form > 0 && endsExactlyAt(text, Endings.isSeparator(text.charAt(form - 1)) ? form - 1 : form);
    }

    private boolean endsExactlyAt(String text, int end) {
        return endings.startBefore(text, end) >= 0 || startsWord(text, WORDS.startBefore(text, end));
    }

    private static boolean startsWord(String text, int at) {
        return at == 0
                || (at > 0
                        && (!Character.isLetter(text.charAt(at - 1))
                                || (Character.isLowerCase(text.charAt(at - 1))
                                        && Character.isUpperCase(text.charAt(at)))));
    }
}
