package dev.runboard.engine;

import dev.runboard.capture.Text;
import dev.runboard.model.Judgement;
import dev.runboard.model.StepStatus;
import dev.runboard.model.Verdict;
import dev.runboard.wire.JudgeAnswer;
import java.time.Duration;

/** A check of a server step that the host's judge decides. */
final class JudgedCheck {
    private JudgedCheck() {}

    static void run(AttemptRun attempt, StepRun step, boolean soft, Duration patience, String rubric, String text) {
        if (rubric == null || text == null) {
            throw new Misuse("judge(rubric, text) was given null as its " + (rubric == null ? "rubric." : "text."));
        }
        var check = new OpenCheck(step, Bench.CHECK, "accepts the text", null, soft);
        check.judgement = new Judgement(Text.cut(rubric), Text.cut(text), null, null);
        check.report(Verdict.PENDING);
        JudgeAnswer answer;
        try {
            answer = attempt.bench().hear(rubric, text, patience, attempt.report()::mask);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            // Its code may catch what is thrown here, and an unanswered check must not let it pass.
            throw step.tree.end(step, new Ending(StepStatus.CANCELLED, "Interrupted while waiting for the judge"));
        }
        check.judgement = answer.judgement();
        if (answer.failure() == null) {
            check.report(Verdict.PASSED);
        } else {
            check.fail(answer.failure(), null);
        }
    }
}
