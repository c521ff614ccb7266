package dev.runboard.history;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.trouble.Refusal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is asked of the history. It can be made only from values that make sense. */
public final class RunQuery {
    private static final int MOST_WORDS = 32;

    final List<String> words;
    final Map<Facet, String> filters = new EnumMap<>(Facet.class);
    final boolean current;
    final Worklist list;
    final Order order;
    final int offset;
    final int limit;

    /** @param parameters gives the text of each parameter of {@code api/runs} by its name, or null */
    public RunQuery(Function<String, @Nullable String> parameters, int offset, int limit) {
        this.offset = offset;
        this.limit = limit;
        words = List.copyOf(Words.of(requireNonNullElse(parameters.apply("q"), "")));
        if (words.size() > MOST_WORDS) {
            throw Refusal.ofField("q", "The search has " + words.size() + " words. Use up to " + MOST_WORDS + ".");
        }
        for (Facet facet : Facet.values()) {
            String value = parameters.apply(facet.parameter());
            if (value != null) {
                filters.put(facet, value);
            }
        }
        Choices.indexOf("status", filters.getOrDefault(Facet.STATUS, Facet.LIVE), Facet.STATUSES);
        current = isOn(parameters.apply("current")) && !filters.containsKey(Facet.VERSION);
        list = Choices.read("list", parameters.apply("list"), Worklist.RUNS);
        Order.Sort sort = Choices.read("sort", parameters.apply("sort"), Order.Sort.TIME);
        String direction = parameters.apply("order");
        order = new Order(
                sort,
                direction == null
                        ? sort.descendsUnlessTold()
                        : Choices.indexOf("order", direction, List.of("asc", "desc")) == 1);
    }

    private static boolean isOn(@Nullable String given) {
        if (given == null || given.equals("0") || given.equals("false")) {
            return false;
        }
        if (given.equals("1") || given.equals("true")) {
            return true;
        }
        throw Refusal.ofField("current", "The parameter \"current\" is \"" + given + "\". Use true or false.");
    }

    boolean needsContents() {
        return filters.containsKey(Facet.SCENARIO) || filters.containsKey(Facet.VARIANT);
    }
}
