package dev.runboard.history;

import dev.runboard.trouble.Refusal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a parameter that takes one of a few words. */
final class Choices {
    private Choices() {}

    static String nameOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> E read(String parameter, @Nullable String given, E otherwise) {
        if (given == null) {
            return otherwise;
        }
        List<E> all = List.of(otherwise.getDeclaringClass().getEnumConstants());
        return all.get(
                indexOf(parameter, given, all.stream().map(Choices::nameOf).toList()));
    }

    static int indexOf(String parameter, String given, List<String> names) {
        if (!names.contains(given)) {
            throw Refusal.ofField(
                    parameter,
                    "There is no " + parameter + " \"" + given + "\". Use " + String.join(", ", names) + ".");
        }
        return names.indexOf(given);
    }
}
