package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.DeclaredSource;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.suites.Ledger;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.model.BoundTest.Binding;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which model a binding joins when it names none. */
final class Homes {
    private record Home(
            String model, SourceKind kind, @Nullable String repository, Set<String> slices) {}

    private final List<Home> homes;

    Homes(List<DeclaredSource> declared) {
        homes = declared.stream()
                .sorted(Comparator.<DeclaredSource, Boolean>comparing(
                                source -> source.document().partial())
                        // The application lists its own model first, and the sort keeps that.
                        .thenComparing(source -> source.kind() == SourceKind.APPLICATION
                                ? ""
                                : source.document().name()))
                .map(source -> new Home(
                        source.document().name(),
                        source.kind(),
                        Proof.repositoryOf(source.document().checkout()),
                        source.document().slices().stream()
                                .map(slice -> Names.key(slice.name()))
                                .collect(Collectors.toSet())))
                .toList();
    }

    /** Gives the name of the model for each binding of this suite. */
    Function<Binding, String> of(Ledger ledger) {
        String repository = Proof.repositoryOf(ledger.checkout());
        List<Home> own = homes.stream()
                .filter(home -> home.kind() == SourceKind.APPLICATION)
                .toList();
        List<Home> near = !own.isEmpty()
                ? own
                : homes.stream()
                        .filter(home -> repository != null && repository.equalsIgnoreCase(home.repository()))
                        .toList();
        String suite = ledger.suite().name();
        List<Home> namesakeFirst = near.stream()
                .sorted(Comparator.comparing(home -> !Names.key(home.model()).equals(Names.key(suite))))
                .toList();
        String otherwise =
                namesakeFirst.isEmpty() ? suite : namesakeFirst.get(0).model();
        return binding -> {
            if (binding.model() != null && !binding.model().isBlank()) {
                return binding.model();
            }
            String slice = Names.key(binding.slice());
            return namesakeFirst.stream()
                    .filter(home -> home.slices().contains(slice))
                    .findFirst()
                    .map(Home::model)
                    .orElse(otherwise);
        };
    }
}
