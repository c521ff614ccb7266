package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.SliceElement;
import dev.runboard.eventmodel.view.SliceLink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Derives the arrows between slices. Their number grows with that of the cards, never with its square. */
final class Links {
    /** A type is drawn from every start to every end while that makes no more arrows than this for each card. */
    private static final int ARROWS_PER_CARD = 8;

    private record End(int slice, int element, TypeName type) {}

    private final List<MergedSlice> slices;
    private final Set<SliceLink> links = new LinkedHashSet<>();
    private final Set<String> thinned = new TreeSet<>();

    Links(List<MergedSlice> slices) {
        this.slices = slices;
        join(ends(Role.EMITS, slice -> true), ends(Role.CONSUMES, slice -> true));
        joinReadModels();
        join(ends(Role.COMMAND, slice -> SliceSayings.sendsCommands(slice.kind())), ends(Role.COMMAND, Links::handles));
    }

    List<SliceLink> links() {
        return List.copyOf(links);
    }

    List<String> warnings() {
        return thinned.isEmpty()
                ? List.of()
                : List.of("So many slices share "
                        + String.join(", ", thinned.stream().limit(5).toList())
                        + (thinned.size() > 5 ? " and other types" : "") + " that each is linked only to the nearest.");
    }

    /** A view that does not say what feeds its read model is its origin only if no slice says so. */
    private void joinReadModels() {
        List<End> built = ends(Role.READ_MODEL, Links::builds);
        TypeSet known = TypeSet.of(built.stream().map(End::type).toList());
        Map<Boolean, List<End>> rest = ends(Role.READ_MODEL, slice -> !builds(slice)).stream()
                .collect(Collectors.partitioningBy(
                        end -> slices.get(end.slice()).kind() == SliceKind.VIEW && !known.has(end.type())));
        List<End> users = rest.getOrDefault(false, List.of());
        join(built, users);
        join(rest.getOrDefault(true, List.of()), users);
    }

    private static boolean builds(MergedSlice slice) {
        return has(slice, Role.PROJECTION)
                || (has(slice, Role.CONSUMES)
                        && (slice.kind() == SliceKind.VIEW || (slice.kind() == null && !has(slice, Role.COMMAND))));
    }

    private static boolean handles(MergedSlice slice) {
        return slice.kind() == SliceKind.COMMAND
                || (slice.kind() == null && (has(slice, Role.HANDLER) || has(slice, Role.EMITS)));
    }

    private static boolean has(MergedSlice slice, Role role) {
        return slice.elements().stream().anyMatch(element -> element.role() == role);
    }

    /** In the order of the columns. */
    private List<End> ends(Role role, Predicate<MergedSlice> wanted) {
        List<End> ends = new ArrayList<>();
        for (int s = 0; s < slices.size(); s++) {
            List<SliceElement> elements =
                    wanted.test(slices.get(s)) ? slices.get(s).elements() : List.of();
            for (int e = 0; e < elements.size(); e++) {
                SliceElement element = elements.get(e);
                if (element.role() == role) {
                    ends.add(new End(s, e, new TypeName(element.name(), element.fullName())));
                }
            }
        }
        return ends;
    }

    private void join(List<End> starts, List<End> ends) {
        TypeIndex<End> index = new TypeIndex<>();
        starts.forEach(start -> index.add(start.type(), start));
        Map<String, List<End>> byMark = new LinkedHashMap<>();
        for (End end : ends) {
            TypeSet.matchesOf(end.type())
                    .forEach(mark -> byMark.computeIfAbsent(mark, none -> new ArrayList<>())
                            .add(end));
        }
        byMark.forEach((mark, to) -> joinSame(index.under(mark), to));
    }

    private void joinSame(List<End> from, List<End> to) {
        if ((long) from.size() * to.size() <= (long) ARROWS_PER_CARD * (from.size() + to.size())) {
            to.forEach(end -> from.forEach(start -> add(start, end)));
        } else {
            thinned.add(from.get(0).type().name());
            to.forEach(end -> add(nearest(from, end), end));
            from.forEach(start -> add(start, nearest(to, start)));
        }
    }

    /** The nearest in another slice, if there is one beside it. */
    private static End nearest(List<End> among, End to) {
        int found = Collections.binarySearch(among, to, Comparator.comparingInt(End::slice));
        int at = found < 0 ? -found - 1 : found;
        return Collections.min(
                among.subList(Math.max(0, at - 1), Math.min(among.size(), at + 2)),
                Comparator.comparingInt(
                        end -> end.slice() == to.slice() ? Integer.MAX_VALUE : Math.abs(end.slice() - to.slice())));
    }

    private void add(End from, End to) {
        if (from.slice() != to.slice()) {
            links.add(new SliceLink(from.slice(), from.element(), to.slice(), to.element()));
        }
    }
}
