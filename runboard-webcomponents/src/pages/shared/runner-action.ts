import type { ConsoleClient } from '../../client/console-client';
import { sending, type Action } from '../../elements/shared/actions';
import type { RunnerEntry } from '../../generated/records';
import type { RunOptions } from '../../model/run-source';

/** Some of a runner's tests: `{ all: true }`, `{ features }` or `{ scenarios }`, which are identities. */
export type RunnerSelection = Pick<RunOptions, 'all' | 'features'> & { scenarios?: string[] };

/** What `Actions.button` draws to start tests on a runner. It says whether it sends cold or warm, and opens the run. */
export function runnerAction(
  client: ConsoleClient,
  runner: RunnerEntry,
  { scenarios = [], ...selection }: RunnerSelection,
  look: Pick<Action, 'label' | 'name' | 'primary'>,
): Action {
  const { refusal, options } = client.targetOf(runner);
  const run = () => client.start(scenarios, { ...selection, ...options });
  return sending(options.mode, { play: true, ...look, refusal, run });
}
