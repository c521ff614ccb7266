package dev.runboard.junit.listener;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Place;
import dev.runboard.capture.RunSources;
import dev.runboard.event.TestEvent;
import dev.runboard.junit.publishing.Parcel;
import dev.runboard.junit.publishing.Publication;
import dev.runboard.masking.EventMasker;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.SourcePointer;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.opentest4j.AssertionFailedError;

/** Reads what was thrown, and finds the line of the test that it came through. */
final class FailureReader {
    /** What a throwable that has not been read yet is taken to hold. */
    private static final int UNREAD_BYTES = 8_000;

    private static final SourcePointer NOWHERE = new SourcePointer("", 0);

    record Reading(Supplier<Failure> failure, @Nullable Place place, long bytes) {}

    private final Publication publication;
    private final RunSources sources;

    FailureReader(Publication publication, RunSources sources) {
        this.sources = sources;
        this.publication = publication;
    }

    /** Expected and actual may change, so it reads them at once; but not before a board has answered, as it loads Jackson. */
    Reading read(Throwable thrown, Node node) {
        Place place = placeOf(
                Failures.frames(thrown), node.lineage().stream().flatMap(each -> Stream.ofNullable(classNameOf(each))));
        if (!publication.isConnected()) {
            return new Reading(() -> Failures.capture(thrown, place), place, UNREAD_BYTES);
        }
        Failure failure = Failures.capture(thrown, place);
        return new Reading(() -> failure, place, Sizes.of(failure));
    }

    void sendSource(long test, Reading reading) {
        Place place = reading.place();
        if (place != null) {
            publication.add(new Parcel.Event(
                    Parcel.Weight.DETAIL,
                    test,
                    System.currentTimeMillis(),
                    Parcel.OVERHEAD,
                    launch -> sources.around(List.of(place), test).stream()
                            .findFirst()
                            .orElse(null)));
        }
    }

    /** Goes through all that a failure takes, and sends nothing. The first one would otherwise wait for that code to load. */
    void rehearse() {
        Throwable thrown = new AssertionFailedError("expected: <1> but was: <2>", 1, 2);
        Place place = placeOf(Failures.frames(thrown), Stream.of(FailureReader.class.getName()));
        Failure failure = Failures.capture(thrown, place);
        var unused = Sizes.of(failure);
        EventMasker masker = publication.masking().newMasker();
        RunSources.excerptsOnly().around(Stream.ofNullable(place).toList(), 0).forEach(masker::mask);
        masker.mask(new TestEvent.AttemptFinished(0, AttemptStatus.FAILED, failure, null, false));
    }

    private static @Nullable Place placeOf(StackTraceElement[] stack, Stream<String> testClasses) {
        Optional<Class<?>> owner = testClasses
                .flatMap(FailureReader::load)
                .findFirst()
                // A Cucumber scenario has no class, but its steps are among the few that are not in a jar.
                .or(() -> Arrays.stream(stack)
                        .flatMap(frame -> load(frame.getClassName()))
                        .filter(FailureReader::isInFolder)
                        .findFirst());
        return owner.map(type -> new Place(type, NOWHERE).nearestIn(stack))
                .filter(place -> place.pointer().line() != NOWHERE.line())
                .orElse(null);
    }

    private static @Nullable String classNameOf(Node node) {
        MethodSource method = node.source(MethodSource.class);
        ClassSource type = node.source(ClassSource.class);
        return method != null ? method.getClassName() : type != null ? type.getClassName() : null;
    }

    private static Stream<Class<?>> load(String name) {
        try {
            return Stream.of(Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
        } catch (ClassNotFoundException | LinkageError generated) {
            return Stream.empty();
        }
    }

    private static boolean isInFolder(Class<?> type) {
        CodeSource code = type.getProtectionDomain().getCodeSource();
        return code != null && String.valueOf(code.getLocation()).matches("file:.*/");
    }
}
