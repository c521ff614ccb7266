package dev.runboard.eventmodel.merge;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SourceKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The sources of one model in the order of their weight, which decides a spelling, a kind or a chapter where they
 * differ. Each has a name of its own here.
 *
 * @param declared by the name under which each is shown, as are the suites
 */
public record ModelSources(String name, Map<String, DeclaredSource> declared, Map<String, SuiteSource> suites) {
    private static final Comparator<DeclaredSource> WEIGHT = Comparator.<DeclaredSource, Boolean>comparing(
                    source -> source.document().partial())
            .thenComparing(DeclaredSource::kind)
            .thenComparing(source -> source.document().source());

    /** The name stands only if no document gives one. */
    public static ModelSources of(String name, Collection<DeclaredSource> declared, Collection<SuiteSource> suites) {
        List<DeclaredSource> sorted = declared.stream().sorted(WEIGHT).toList();
        // A pushed source gives way, so that it can never pass for one of the others.
        Set<String> taken = new HashSet<>();
        IdentityHashMap<DeclaredSource, String> names = new IdentityHashMap<>();
        sorted.stream()
                .filter(source -> source.kind() != SourceKind.PUSHED)
                .forEach(source -> names.put(source, free(source.document().source(), "application", taken)));
        Map<String, SuiteSource> suitesByName = new LinkedHashMap<>();
        suites.stream()
                .sorted(Comparator.comparing(SuiteSource::name)
                        .thenComparing(suite -> String.valueOf(Proof.repositoryOf(suite.checkout()))))
                .forEach(suite -> suitesByName.put(
                        free(suite.name(), requireNonNullElse(Proof.repositoryOf(suite.checkout()), "suite"), taken),
                        suite));
        Map<String, DeclaredSource> byName = new LinkedHashMap<>();
        sorted.forEach(source -> byName.put(
                names.computeIfAbsent(source, any -> free(any.document().source(), "pushed", taken)), source));
        return new ModelSources(
                sorted.isEmpty() ? name : sorted.get(0).document().name(), byName, suitesByName);
    }

    private static String free(String wanted, String difference, Set<String> taken) {
        String name = wanted;
        for (int n = 1; !taken.add(name); n++) {
            name = wanted + " (" + difference + (n == 1 ? "" : " " + n) + ")";
        }
        return name;
    }

    public List<ModelSource> listed() {
        List<ModelSource> listed = new ArrayList<>();
        declared.forEach((shown, source) -> listed.add(new ModelSource(
                shown,
                source.kind(),
                source.at(),
                source.document().checkout(),
                source.document().slices().size())));
        suites.forEach((shown, suite) -> listed.add(new ModelSource(
                shown,
                SourceKind.SPECIFICATIONS,
                suite.at(),
                suite.checkout(),
                suite.slices().size())));
        return listed;
    }
}
