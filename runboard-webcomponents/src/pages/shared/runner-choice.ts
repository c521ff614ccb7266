import { css, html } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { RunnerEntry } from '../../generated/records';
import { checkoutName, RUNNER_STATES } from '../../view/runner-text';
import { picker, type Option } from './picker';

/** The runner that the buttons nearby send to: a link to it or, where others would do as well, a choice. */
export function runnerChoice(
  { feed, router }: ConsoleClient,
  chosen: RunnerEntry,
  among: readonly RunnerEntry[],
  choose: (runner: string) => void,
) {
  const describe = (runner: RunnerEntry) =>
    [
      checkoutName(runner, feed.board?.runners ?? []) || runner.suite,
      RUNNER_STATES[runner.state].word,
      runner.match === 'unverified' && 'unverified',
    ]
      .filter(Boolean)
      .join(' · ');
  if (among.length < 2) {
    const href = router.href({ page: 'runner', runner: chosen.id });
    return html`<p class="runner option">Runner <a class="cut" href=${href}>${describe(chosen)}</a></p>`;
  }
  // The board lists the best first, which changes as they work; a list that is open must not reorder.
  const steady = [...among].sort((one, other) => one.id.localeCompare(other.id));
  const options = steady.map((each): Option<string> => [each.id, describe(each)]);
  return html`<label class="runner option">
    Runner ${picker('Runner', options, chosen.id, (id = chosen.id) => choose(id))}
  </label>`;
}

export const runnerChoiceStyles = css`
  .runner {
    gap: 8px;
    max-width: 100%;
  }

  .runner .field {
    height: 28px;
  }
`;
