import type { Rerun, RerunPart, RunSource } from '../../model/run-source';
import { sending, type Action } from './actions';

/** Runs a finished run, or a part of it, again: on the application itself or on a runner, as the source says. */
export function rerunAction(rerun: Rerun, part: RerunPart, look: Pick<Action, 'label' | 'name' | 'play' | 'primary'>) {
  const { mode, refusal, command } = rerun;
  return sending(mode, { ...look, refusal, command, run: () => rerun.start(part) });
}

/** The source's way to run its tests again, if it works just now. */
export function workingRerun(source: RunSource | undefined): Rerun | undefined {
  const rerun = source?.controls?.rerun;
  return rerun?.refusal ? undefined : rerun;
}
