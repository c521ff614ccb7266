package dev.runboard.junit.listener;

import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.model.BoundTest.Binding;
import dev.runboard.model.PlannedStep;
import dev.runboard.wire.RunnerTest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.UriSource;
import org.junit.platform.launcher.TestIdentifier;

/** Says of a test what a run of it would declare. Each is given by its way down from the root of a plan. */
public final class Describer {
    /** Enough to tell what a scenario does. */
    private static final int MOST_STEPS = 200;

    private final EventMasker masker;
    private final @Nullable String module;
    private final @Nullable String eventModel;

    public Describer(PublisherSettings settings, @Nullable String module) {
        this.masker = new Masking(settings.maskedKeys(), settings.maskedValues()).newMasker();
        this.module = module;
        this.eventModel = settings.eventModel();
    }

    public synchronized RunnerTest describe(List<TestIdentifier> way, boolean expands, List<PlannedStep> steps) {
        Node node = nodeAt(way);
        var declared = (TestDeclared) masker.masked(Naming.declare(1, node, module));
        return new RunnerTest(
                declared.identity(),
                declared.name(),
                declared.path(),
                module,
                masker.mask(featureOf(node)),
                declared.tags(),
                steps.stream().limit(MOST_STEPS).map(this::masked).toList(),
                node.slices().stream()
                        .map(slice -> new Binding(slice.model() == null ? eventModel : slice.model(), slice.slice()))
                        .distinct()
                        .toList(),
                expands);
    }

    /** The id of the scenario that a dynamic test runs, if it runs one. */
    public static Optional<String> scenarioOf(TestIdentifier test) {
        return sourceOf(test).map(ScenarioSource::id);
    }

    private static Optional<ScenarioSource> sourceOf(TestIdentifier test) {
        return test.getSource().orElse(null) instanceof UriSource uri
                ? ScenarioSource.in(uri.getUri())
                : Optional.empty();
    }

    private static String featureOf(Node test) {
        Node outermost = test.lineage().stream().findFirst().orElse(test);
        ClassSource type = outermost.source(ClassSource.class);
        return sourceOf(test.identifier)
                .map(ScenarioSource::feature)
                .orElse(type == null ? outermost.identifier.getDisplayName() : type.getClassName());
    }

    private PlannedStep masked(PlannedStep step) {
        return new PlannedStep(step.depth(), step.kind(), step.keyword(), masker.mask(step.name()), step.source());
    }

    private static Node nodeAt(List<TestIdentifier> way) {
        Node node = new Node(way.get(0), null);
        for (TestIdentifier next : way.subList(1, way.size())) {
            node = new Node(next, node);
        }
        return node;
    }
}
