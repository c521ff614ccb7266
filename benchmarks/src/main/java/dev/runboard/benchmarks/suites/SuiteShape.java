package dev.runboard.benchmarks.suites;

import dev.runboard.benchmarks.suites.SeededResults.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Suites that are each extreme in one way. The last test always fails, and has the most output or files. */
public enum SuiteShape {
    DEEP("Deep tree", 2_000),
    WIDE("One class", 5_000),
    FAILING("Half failing", 1_000),
    OUTPUT("Long output", 100),
    FILES("Attachments", 100);

    private static final int TESTS_PER_CLASS = 5;
    private static final int LEVELS = 30;
    private static final int LONG_TRACE = 120;
    private static final int SHORT_TRACE = 30;

    public final String label;
    private final int usualTests;

    SuiteShape(String label, int usualTests) {
        this.label = label;
        this.usualTests = usualTests;
    }

    /** The runs of one shape and scale have the same tests, of which others fail. Only output grows within a test. */
    public SeededResults results(int scale, int run) {
        int tests = this == OUTPUT ? usualTests : usualTests * scale;
        Random naming = Seed.random();
        Random failing = Seed.random(1 + run);
        Texts texts = new Texts(failing, this == FAILING ? LONG_TRACE : SHORT_TRACE);
        List<List<Result>> classes = new ArrayList<>();
        List<String> folders = new ArrayList<>(List.of("com", "example"));
        String type = "";
        for (int test = 0; test < tests; test++) {
            if (test % (this == WIDE ? tests : TESTS_PER_CLASS) == 0) {
                if (this == DEEP) {
                    branchOff(folders, naming);
                }
                type = String.join(".", folders) + String.format(Locale.ROOT, ".Case%04dTest", classes.size());
                classes.add(new ArrayList<>());
            }
            boolean last = test == tests - 1;
            boolean fails = last || test == 1 || failing.nextInt(100) < (this == FAILING ? 50 : 2);
            String number = String.valueOf(1_000_000 + test);
            classes.get(classes.size() - 1)
                    .add(new Result(
                            type,
                            Texts.word(naming) + "_" + number,
                            number,
                            1 + naming.nextInt(40),
                            fails ? texts.message() : null,
                            texts.frames(),
                            this == OUTPUT ? texts.output(scale * (last ? 10_000 : 100)) : null,
                            this != FILES ? 0 : last ? 100 * scale : 2));
        }
        return new SeededResults(name().toLowerCase(Locale.ROOT) + "-x" + scale, classes);
    }

    private static void branchOff(List<String> folders, Random random) {
        folders.subList(2 + random.nextInt(folders.size() - 1), folders.size()).clear();
        while (folders.size() < LEVELS) {
            folders.add(Texts.word(random));
        }
    }
}
