package dev.runboard.benchmarks.shapes;

import dev.runboard.benchmarks.host.Client;
import dev.runboard.benchmarks.host.Host;
import dev.runboard.benchmarks.host.ShapedScenarios;
import dev.runboard.benchmarks.shapes.Matrix.Repeat;
import dev.runboard.benchmarks.table.Evidence;
import dev.runboard.benchmarks.table.Samples;
import dev.runboard.model.Attachment;
import dev.runboard.model.Counts;
import dev.runboard.model.LogLine;
import dev.runboard.model.Step;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The shapes as scenarios in the bank, from the request to the verdict. */
final class ThroughScenarios {
    private ThroughScenarios() {}

    static void measure(Matrix matrix) throws IOException {
        try (Host bank = Host.bankWithShapedScenarios()) {
            Client client = bank.client();
            matrix.time("Java: scenarios", Repeat.AS_NEEDED, (input, round) -> run(client, input));
        }
    }

    private static double run(Client client, Input input) throws IOException {
        int scale = input.scale();
        long began = System.nanoTime();
        String run = client.start(Map.of("features", List.of(ShapedScenarios.feature(input.shape(), scale))));
        Counts counts = client.awaitEnd(run).counts();
        double millis = Samples.millisSince(began);
        int many = ShapedScenarios.SCENARIOS * scale;
        switch (input.shape()) {
            case WIDE -> Evidence.expect("the passes", many, counts.passed());
            case FAILING -> Evidence.expect("the counts", new Counts(many, many / 2, 0, many / 2, 0, 0, 0), counts);
            case DEEP -> expect(ShapedScenarios.STEPS * scale, client.detail(run, Step.class), counts);
            case OUTPUT -> expect(ShapedScenarios.LINES * scale, client.detail(run, LogLine.class), counts);
            case FILES -> expect(ShapedScenarios.FILES * scale, client.detail(run, Attachment.class), counts);
        }
        return millis;
    }

    private static void expect(int size, List<?> recorded, Counts counts) {
        Evidence.expect("the passes", 1, counts.passed());
        Evidence.expect("what was recorded", size, recorded.size());
    }
}
