package dev.runboard.masking;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the content of XML elements with a secret's name, such as {@code <password>x</password>}. */
final class Elements {
    private static final Pattern OPENING = Pattern.compile("<([\\w:.-]{1,64}+)(?:\\s[^<>]{0,300}+)?(?<!/)>");
    private static final Pattern UNCLOSED = Pattern.compile("\\w[^<\\s]*+|[^<]*+(?=</)");

    /** Each search for a closing tag that is not there reads the rest of the text. */
    private static final int MAX_VAIN_SEARCHES = 8;

    private Elements() {}

    /** Also tells {@code found} each value that it masks. */
    static String mask(String text, SecretNames names, Consumer<String> found) {
        if (text.indexOf('<') < 0) {
            return text;
        }
        Cuts cuts = new Cuts(text);
        Matcher tag = OPENING.matcher(text);
        int vain = 0;
        int at = 0;
        for (int open = text.indexOf('<'); open >= 0; open = text.indexOf('<', Math.max(at, open + 1))) {
            if (tag.region(open, text.length()).lookingAt() && names.endsAt(text, tag.end(1))) {
                at = tag.end();
                int end = vain < MAX_VAIN_SEARCHES ? text.indexOf("</" + tag.group(1), at) : -1;
                if (end < 0) {
                    vain++;
                    Matcher rest = UNCLOSED.matcher(text).region(at, text.length());
                    end = rest.lookingAt() ? rest.end() : at;
                }
                found.accept(text.substring(at, end).strip());
                cuts.mask(at, end);
                at = end;
            }
        }
        return cuts.result();
    }
}
