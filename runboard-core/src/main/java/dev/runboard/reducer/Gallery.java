package dev.runboard.reducer;

import dev.runboard.event.Envelope;
import dev.runboard.model.Attachment;
import dev.runboard.model.Attempt;
import dev.runboard.model.Entity;
import dev.runboard.model.RunImage;
import dev.runboard.model.RunImages;
import dev.runboard.model.Step;
import dev.runboard.model.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Lists a run's images, reducing only the tests that have some. */
public final class Gallery {
    /** The list ends with the test that takes it past this. */
    private static final int ENOUGH = 10_000;

    private Gallery() {}

    /**
     * The images of these tests.
     *
     * @param tests as {@link RunReducer#testsWithImages} gives them
     * @param history reads the events of a test's detail
     */
    public static RunImages of(List<TestCase> tests, Function<Long, List<Envelope>> history) {
        List<RunImage> images = new ArrayList<>();
        for (TestCase test : tests) {
            if (images.size() >= ENOUGH) {
                return new RunImages(images, true);
            }
            images.addAll(imagesOf(test, RunReducer.detailOf(history.apply(test.id()))));
        }
        return new RunImages(images, false);
    }

    private static List<RunImage> imagesOf(TestCase test, List<Entity> detail) {
        Map<Long, Attempt> attempts = byId(detail, Attempt.class);
        Map<Long, Step> steps = byId(detail, Step.class);
        List<RunImage> images = new ArrayList<>();
        for (Attachment file : byId(detail, Attachment.class).values()) {
            Attempt attempt = attempts.get(file.attempt());
            Step step = file.step() == null ? null : steps.get(file.step());
            if (attempt != null && Attachment.pictureType(file.file()) != null) {
                images.add(new RunImage(
                        file.id(),
                        file.name(),
                        file.file(),
                        test.id(),
                        test.name(),
                        attempts.size() > 1 ? attempt.number() : null,
                        attempt.status(),
                        file.step(),
                        step == null ? null : (step.keyword() == null ? "" : step.keyword() + " ") + step.name(),
                        step == null ? null : step.status()));
            }
        }
        return images;
    }

    private static <T extends Entity> Map<Long, T> byId(List<Entity> detail, Class<T> type) {
        Map<Long, T> found = new TreeMap<>();
        detail.stream().filter(type::isInstance).map(type::cast).forEach(each -> found.put(each.id(), each));
        return found;
    }
}
