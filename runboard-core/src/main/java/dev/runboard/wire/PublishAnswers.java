package dev.runboard.wire;

import java.util.List;

/** An answer for each run that was named, in that order. */
public record PublishAnswers(List<PublishAnswer> runs) {}
