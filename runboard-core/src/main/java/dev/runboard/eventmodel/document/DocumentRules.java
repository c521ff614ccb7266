package dev.runboard.eventmodel.document;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.model.Checkout;
import dev.runboard.trouble.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What makes a document valid, however it was made. A fault is a {@link Refusal} that begins with its path. */
public final class DocumentRules {
    public static final int MOST_MEGABYTES = 8;
    static final int MOST_SLICES = 10_000;
    static final int MOST_IN_LIST = 1_000;
    private static final int MOST_NAMES = 200_000;
    private static final int LONGEST_NAME = 300;
    private static final int LONGEST_IDENTITY = 1_000;
    private static final int LONGEST_DESCRIPTION = 10_000;

    private int names;

    private DocumentRules() {}

    /** Returns the document, or refuses it for its first fault. */
    public static ModelDocument check(ModelDocument document) {
        new DocumentRules().model(document);
        return document;
    }

    private void model(ModelDocument document) {
        name("name", document.name(), LONGEST_NAME);
        name("source", document.source(), LONGEST_NAME);
        Checkout checkout = document.checkout();
        if (checkout != null) {
            text("checkout.repository", checkout.repository(), LONGEST_IDENTITY);
            text("checkout.path", checkout.path(), LONGEST_IDENTITY);
            text("checkout.branch", checkout.branch(), LONGEST_IDENTITY);
            text("checkout.commit", checkout.commit(), LONGEST_IDENTITY);
        }
        texts("chapters", document.chapters(), LONGEST_NAME, Names::key);
        List<SliceDocument> slices = present("slices", document.slices());
        count("slices", slices, MOST_SLICES);
        Map<String, String> seen = new HashMap<>();
        for (int i = 0; i < slices.size(); i++) {
            String path = "slices[" + i + "]";
            SliceDocument slice = present(path, slices.get(i));
            name(path + ".name", slice.name(), LONGEST_NAME);
            once(path + ".name", slice.name(), Names.key(slice.name()), seen);
            slice(path, slice);
        }
    }

    private void slice(String path, SliceDocument slice) {
        if (slice.chapter() != null) {
            name(path + ".chapter", slice.chapter(), LONGEST_NAME);
        }
        text(path + ".description", slice.description(), LONGEST_DESCRIPTION);
        for (Role role : Role.values()) {
            List<TypeName> types = slice.in(role);
            if (types != null) {
                types(path + "." + role.field(), types);
            }
        }
        texts(path + ".specifications", slice.specifications(), LONGEST_IDENTITY, UnaryOperator.identity());
        texts(path + ".pending", slice.pending(), LONGEST_IDENTITY, UnaryOperator.identity());
    }

    private void types(String list, List<TypeName> types) {
        count(list, types, MOST_IN_LIST);
        Map<String, String> seen = new HashMap<>();
        for (int i = 0; i < types.size(); i++) {
            String path = list + "[" + i + "]";
            TypeName type = present(path, types.get(i));
            name(path, type.name(), LONGEST_NAME);
            if (type.fullName() != null) {
                name(path + ".fullName", type.fullName(), LONGEST_IDENTITY);
            }
            once(path, type.name(), Names.key(type.name()) + " " + requireNonNullElse(type.fullName(), ""), seen);
        }
    }

    private void texts(String list, @Nullable List<String> texts, int longest, UnaryOperator<String> key) {
        if (texts == null) {
            return;
        }
        count(list, texts, MOST_IN_LIST);
        Map<String, String> seen = new HashMap<>();
        for (int i = 0; i < texts.size(); i++) {
            String path = list + "[" + i + "]";
            name(path, texts.get(i), longest);
            once(path, texts.get(i), key.apply(texts.get(i)), seen);
        }
    }

    private void count(String path, List<?> list, int most) {
        if (list.size() > most) {
            throw tooMany(path, most);
        }
        names += list.size();
        if (names > MOST_NAMES) {
            throw fault(path, "the document holds more than " + MOST_NAMES + " names. Split the model.");
        }
    }

    private static void once(String path, String name, String key, Map<String, String> seen) {
        String first = seen.putIfAbsent(key, path);
        if (first != null) {
            throw fault(path, quoted(name) + " is the same name as " + first + ". Rename one, or leave it out.");
        }
    }

    private static void name(String path, @Nullable String name, int longest) {
        if (present(path, name).isBlank()) {
            throw fault(path, "it is blank. Give it a name.");
        }
        text(path, name, longest);
    }

    private static void text(String path, @Nullable String text, int longest) {
        if (text != null && text.length() > longest) {
            throw fault(path, "it has " + text.length() + " characters. Shorten it to " + longest + ".");
        }
    }

    static <T> T present(String path, @Nullable T value) {
        if (value == null) {
            throw fault(path, "it is missing. Give it a value.");
        }
        return value;
    }

    static Refusal tooMany(String path, int most) {
        return fault(path, "it has more than " + most + " entries. Split it.");
    }

    static Refusal fault(String path, String what) {
        return new Refusal(Refusal.Kind.INVALID, (path.isEmpty() ? "document" : path) + ": " + what);
    }

    static String quoted(String text) {
        return "\"" + shortened(text) + "\"";
    }

    static String shortened(String text) {
        return text.length() > 80 ? text.substring(0, 80) + "…" : text;
    }
}
