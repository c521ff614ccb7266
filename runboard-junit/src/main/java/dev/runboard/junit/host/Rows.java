package dev.runboard.junit.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.UniqueId.Segment;

/** How Jupiter numbers the tests that exist only at run time. */
final class Rows {
    private static final Pattern NUMBERS = Pattern.compile("(?:\\[[1-9][0-9]{0,8}]){1,50}");
    private static final String CLASS_ROW = "class-template-invocation";

    private Rows() {}

    static boolean belongTo(UniqueId method) {
        return isTemplate(method) || isFactory(method) || isInClassTemplate(method);
    }

    static boolean isFactory(UniqueId method) {
        return method.getLastSegment().getType().equals("test-factory");
    }

    private static boolean isTemplate(UniqueId method) {
        return method.getLastSegment().getType().equals("test-template");
    }

    static boolean isInClassTemplate(UniqueId id) {
        return id.getSegments().stream().anyMatch(Rows::isClassTemplate);
    }

    static boolean isRow(UniqueId id) {
        return !id.equals(withoutRows(id));
    }

    static boolean isRowOfClass(UniqueId id) {
        return id.getSegments().stream().anyMatch(segment -> segment.getType().equals(CLASS_ROW));
    }

    private static boolean isClassTemplate(Segment segment) {
        return segment.getType().endsWith("class-template");
    }

    /**
     * The id of a method's row. Empty if the method cannot have such a row.
     *
     * @param row as an identity ends, such as {@code [2][1]}
     */
    static Optional<UniqueId> idOf(UniqueId method, String row) {
        if (!NUMBERS.matcher(row).matches()) {
            return Optional.empty();
        }
        Deque<String> numbers =
                new ArrayDeque<>(List.of(row.substring(1, row.length() - 1).split("]\\[", -1)));
        List<Segment> segments = method.getSegments();
        UniqueId id = UniqueId.root(segments.get(0).getType(), segments.get(0).getValue());
        for (Segment segment : segments.subList(1, segments.size())) {
            id = id.append(segment);
            if (isClassTemplate(segment)) {
                if (numbers.isEmpty()) {
                    return Optional.empty();
                }
                id = id.append(CLASS_ROW, "#" + numbers.remove());
            }
        }
        if (isTemplate(method) && !numbers.isEmpty()) {
            id = id.append("test-template-invocation", "#" + numbers.remove());
        }
        while (isFactory(method) && !numbers.isEmpty()) {
            id = id.append(numbers.size() == 1 ? "dynamic-test" : "dynamic-container", "#" + numbers.remove());
        }
        return numbers.isEmpty() ? Optional.of(id) : Optional.empty();
    }

    /** The id that discovery gives the method, or the class, that this is a row of. */
    static UniqueId withoutRows(UniqueId id) {
        List<Segment> segments = id.getSegments();
        UniqueId plain =
                UniqueId.root(segments.get(0).getType(), segments.get(0).getValue());
        for (Segment segment : segments.subList(1, segments.size())) {
            plain = segment.getValue().startsWith("#") ? plain : plain.append(segment);
        }
        return plain;
    }
}
