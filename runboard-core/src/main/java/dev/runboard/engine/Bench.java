package dev.runboard.engine;

import static java.util.Objects.requireNonNullElse;
import static org.awaitility.Awaitility.await;

import dev.runboard.capture.Failures;
import dev.runboard.capture.Text;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Judgement;
import dev.runboard.scenario.Judge;
import dev.runboard.wire.JudgeAnswer;
import java.time.Duration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a rubric and a text before the host's judge. Only a clear yes in time passes. */
final class Bench {
    static final Duration DEFAULT_PATIENCE = Duration.ofMinutes(1);

    /** The name of every judged check. */
    static final String CHECK = "judge";

    private static final int LONGEST = 100_000;
    private static final int LONGEST_HEADLINE = 200;

    /** Bounds the threads that a judge which ignores interrupts can leak. */
    private static final int MOST_HANGING = 8;

    private final Supplier<List<Judge>> supplied;
    private final ClassLoader loader;
    private final StepThreads threads;
    private final Set<Thread> hanging = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Judge found;

    Bench(Supplier<List<Judge>> supplied, ClassLoader loader, StepThreads threads) {
        this.supplied = supplied;
        this.loader = loader;
        this.threads = threads;
    }

    /** The rubric and the text go no further before {@code mask} has seen them. */
    JudgeAnswer hear(String rubric, String text, Duration patience, UnaryOperator<String> mask)
            throws InterruptedException {
        if (rubric.length() > LONGEST || text.length() > LONGEST) {
            return trouble(
                    asked(mask.apply(Text.cut(rubric)), mask.apply(Text.cut(text))),
                    "The rubric or the text has more than " + LONGEST + " characters, so it was not judged",
                    "Judge the part that matters.");
        }
        String maskedText = mask.apply(text);
        String maskedRubric = mask.apply(rubric);
        Judgement asked = asked(maskedRubric, maskedText);
        if (rubric.isBlank()) {
            return trouble(asked, "The rubric is blank", "Say what the text must be like.");
        }
        hanging.removeIf(thread -> !thread.isAlive());
        if (hanging.size() >= MOST_HANGING) {
            return trouble(
                    asked,
                    "The judge was not asked: " + hanging.size() + " earlier calls ignored an interrupt and still run",
                    "Give the judge's own calls a time limit.");
        }
        return await(new FutureTask<>(() -> ask(asked, maskedRubric, maskedText)), asked, patience);
    }

    private JudgeAnswer await(FutureTask<JudgeAnswer> call, Judgement asked, Duration patience)
            throws InterruptedException {
        Thread thread = threads.create(call);
        thread.start();
        try {
            return call.get(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            return trouble(
                    asked,
                    "The judge did not answer within " + Limits.words(patience),
                    "If it needs longer, use t.within(…).judge(…).");
        } catch (ExecutionException failed) {
            Throwable thrown = requireNonNullElse(failed.getCause(), failed);
            return failure(
                    asked,
                    new Failure(
                            FailureKind.ERROR,
                            "The judge gave no verdict: " + Failures.headline(thrown),
                            thrown.getClass().getName(),
                            CHECK,
                            null,
                            null,
                            null,
                            null,
                            Failures.stack(thrown)));
        } finally {
            if (call.cancel(true)) {
                hanging.add(thread);
            }
        }
    }

    /** Finding the judge may create a bean, so that too happens on the judge's thread and in its time. */
    private JudgeAnswer ask(Judgement asked, String rubric, String text) throws Exception {
        Judge judge = found;
        if (judge == null) {
            List<Judge> judges = candidates();
            if (judges.size() != 1) {
                return notOne(asked, judges);
            }
            found = judge = judges.get(0);
        }
        Judge.Ruling ruling = judge.judge(rubric, text);
        if (ruling == null) {
            return trouble(
                    asked,
                    "The judge gave no verdict: " + judge.getClass().getName() + " returned null",
                    "Return a Judge.Ruling, or throw.");
        }
        var answered =
                new Judgement(asked.rubric(), asked.text(), Text.cut(ruling.reasoning()), Text.cut(ruling.model()));
        if (ruling.passed()) {
            return new JudgeAnswer(answered, null);
        }
        String headline =
                Text.cut(ruling.reasoning().strip().lines().findFirst().orElse(""), LONGEST_HEADLINE);
        String message = "The judge said no" + (headline.isEmpty() ? "" : ": " + headline);
        return failure(
                answered, new Failure(FailureKind.ASSERTION, message, null, CHECK, null, null, null, null, null));
    }

    private List<Judge> candidates() {
        List<Judge> given = supplied.get();
        return given.isEmpty()
                ? ServiceLoader.load(Judge.class, loader).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList()
                : given;
    }

    private static JudgeAnswer notOne(Judgement asked, List<Judge> judges) {
        if (judges.isEmpty()) {
            return trouble(
                    asked,
                    "There is no judge, so the text was not judged",
                    "Supply a dev.runboard.scenario.Judge as a bean, in META-INF/services or to RunboardBuilder.judge."
                            + " dev.runboard.judge.RuleJudge is one that needs no model.");
        }
        return trouble(
                asked,
                "There are " + judges.size() + " judges, so the text was not judged: "
                        + judges.stream().map(each -> each.getClass().getName()).collect(Collectors.joining(", ")),
                "Supply one only, or mark one bean as primary.");
    }

    private static Judgement asked(String rubric, String text) {
        return new Judgement(Text.cut(rubric), Text.cut(text), null, null);
    }

    private static JudgeAnswer trouble(Judgement asked, String message, String hint) {
        return failure(asked, new Failure(FailureKind.ERROR, message, null, CHECK, null, null, hint, null, null));
    }

    private static JudgeAnswer failure(Judgement judgement, Failure failure) {
        return new JudgeAnswer(judgement, failure.withJudgement(judgement));
    }
}
