package dev.runboard.benchmarks.host;

import dev.runboard.benchmarks.suites.SampleFile;
import dev.runboard.benchmarks.suites.Seed;
import dev.runboard.benchmarks.suites.SuiteShape;
import dev.runboard.benchmarks.suites.Texts;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.ArrayList;
import java.util.List;

/** Runs inside the bank, when its own benchmark asks: a feature for each shape and scale. */
public final class ShapedScenarios implements ScenarioProvider {
    /** At the usual size: the scenarios of a feature that has many, and the steps, lines or files of one that has one. */
    public static final int SCENARIOS = 200;

    public static final int STEPS = 1_000;
    public static final int LINES = 5_000;
    public static final int FILES = 300;
    static final String SET = "shapes";
    private static final int LEVELS = 40;
    private static final int FRAMES = 100;
    private static final int STEPS_THAT_RECORD = 10;

    private final Texts texts = new Texts(Seed.random(), 0);

    public static String feature(SuiteShape shape, int scale) {
        return shape + " x" + scale;
    }

    @Override
    public List<Scenario> scenarios() {
        List<Scenario> scenarios = new ArrayList<>();
        if (SET.equals(System.getProperty(MeasuredScenarios.FURTHER_SET))) {
            for (SuiteShape shape : SuiteShape.values()) {
                for (int scale : List.of(1, 10)) {
                    int count = shape == SuiteShape.WIDE || shape == SuiteShape.FAILING ? SCENARIOS * scale : 1;
                    for (int number = 0; number < count; number++) {
                        scenarios.add(
                                Scenario.of(feature(shape, scale), "Case " + number, steps(shape, scale, number)));
                    }
                }
            }
        }
        return scenarios;
    }

    private Declaration steps(SuiteShape shape, int scale, int number) {
        return switch (shape) {
            case DEEP ->
                s -> {
                    for (int branch = 0; branch < STEPS * scale / LEVELS; branch++) {
                        nest(s, LEVELS);
                    }
                };
            case WIDE -> s -> s.then("it holds", t -> t.check("number", number, number));
            case FAILING -> s -> s.act("it is booked", t -> failBelow(FRAMES, number % 2 == 0));
            case OUTPUT ->
                recording(s -> s.act("it logs", t -> {
                    for (int line = 0; line < LINES * scale / STEPS_THAT_RECORD; line++) {
                        t.log(texts.line());
                    }
                }));
            case FILES ->
                recording(s -> s.act("it attaches", t -> {
                    for (int file = 0; file < FILES * scale / STEPS_THAT_RECORD; file++) {
                        t.attach("file " + file, SampleFile.number(file).mediaType, SampleFile.number(file).content);
                    }
                }));
        };
    }

    private static Declaration recording(Declaration step) {
        return s -> {
            for (int number = 0; number < STEPS_THAT_RECORD; number++) {
                s.group("part " + number, step);
            }
        };
    }

    private static void nest(Steps s, int levels) {
        if (levels == 1) {
            s.then("it holds", t -> t.check("level", 1, levels));
        } else {
            s.group("level " + levels, inner -> nest(inner, levels - 1));
        }
    }

    private void failBelow(int frames, boolean fails) {
        if (frames > 0) {
            failBelow(frames - 1, fails);
        } else if (fails) {
            throw new IllegalStateException(texts.message());
        }
    }
}
