package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.coverage.Judge;
import dev.runboard.eventmodel.merge.Merge;
import dev.runboard.eventmodel.merge.Merged;
import dev.runboard.eventmodel.merge.ModelSources;
import dev.runboard.eventmodel.merge.Proof;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.model.RunSummary;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One model as its sources now stand. It is merged when somebody first needs that. */
public final class ServedModel {
    /** Outlasts changes to other models. */
    static final class Merging {
        final ModelSources sources;
        private final Function<Merged, Judge> newJudge;
        private @Nullable Judge judge;

        Merging(ModelSources sources, Function<Merged, Judge> newJudge) {
            this.sources = sources;
            this.newJudge = newJudge;
        }

        synchronized Judge judge() {
            if (judge == null) {
                judge = newJudge.apply(Merge.of(sources));
            }
            return judge;
        }
    }

    final Merging merging;
    private final List<ModelSource> sources;
    private final List<String> warnings;

    ServedModel(Merging merging, List<String> warnings) {
        this.merging = merging;
        this.sources = merging.sources.listed();
        this.warnings = warnings;
    }

    String name() {
        return merging.sources.name();
    }

    long at() {
        return sources.stream().mapToLong(ModelSource::at).max().orElse(0);
    }

    long pushedAt() {
        return sources.stream()
                .filter(source -> source.kind() == SourceKind.PUSHED)
                .mapToLong(ModelSource::at)
                .max()
                .orElse(0);
    }

    public Judge judge() {
        return merging.judge();
    }

    public MergedModel merged() {
        MergedModel model = judge().merged().model();
        List<String> all =
                Stream.concat(warnings.stream(), model.warnings().stream()).toList();
        return new MergedModel(model.name(), model.sources(), model.chapters(), model.slices(), model.links(), all);
    }

    boolean hasRunAmong(List<RunSummary> runs) {
        return repositories()
                .anyMatch(repository ->
                        runs.stream().anyMatch(run -> repository.equalsIgnoreCase(Proof.repositoryOf(run.checkout()))));
    }

    private Stream<String> repositories() {
        return sources.stream().flatMap(source -> Stream.ofNullable(Proof.repositoryOf(source.checkout())));
    }

    ModelListing listing(List<RunSummary> onBoard) {
        MergedModel model = merged();
        boolean strangers = !onBoard.isEmpty() && repositories().findAny().isPresent() && !hasRunAmong(onBoard);
        return new ModelListing(model.name(), sources, model.slices().size(), strangers, model.warnings());
    }
}
