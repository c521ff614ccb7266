package dev.runboard.wire;

import dev.runboard.model.Failure;
import dev.runboard.model.Judgement;
import org.jspecify.annotations.Nullable;

/**
 * How a judged check ends.
 *
 * @param failure absent only if the judge said yes
 */
public record JudgeAnswer(Judgement judgement, @Nullable Failure failure) {}
