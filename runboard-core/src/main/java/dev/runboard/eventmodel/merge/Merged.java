package dev.runboard.eventmodel.merge;

import dev.runboard.eventmodel.view.MergedModel;
import java.util.List;

/**
 * A model, with what else it takes to judge it by a run.
 *
 * @param proofs for each of the model's slices
 */
public record Merged(MergedModel model, List<List<Proof>> proofs, Vocabulary vocabulary) {}
