import { css, html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { Action } from '../../elements/shared/actions';
import type { RunnerEntry } from '../../generated/records';
import { RUNNER_STATES } from '../../view/runner-text';

export const runnerStyles = css`
  .dot {
    display: inline-block;
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--_tone);
  }
`;

/** A decoration: the state's word goes beside it. */
export function runnerDot({ state, whyNot }: RunnerEntry) {
  const tone = state === 'ready' && whyNot ? 'warn' : RUNNER_STATES[state].tone;
  return html`<span class="dot ${tone}"></span>`;
}

/** Nothing for a runner of the board's own environment. */
export function environmentChip({ match, environment }: RunnerEntry) {
  if (match === 'same') return nothing;
  return match === 'other'
    ? html`<span class="chip toned warn">other environment: ${environment}</span>`
    : html`<span class="chip" title="The runner does not say which environment it is for.">unverified</span>`;
}

/** For a runner that is not connected. Its runs stay. */
export function removeAction({ api }: ConsoleClient, { id }: RunnerEntry, name: string): Action {
  return {
    label: 'Remove',
    name: `Remove the runner of ${name}`,
    refusal: api.session?.rights.includes('manage') ? undefined : 'Removing a runner needs the "manage" right.',
    run: async () => {
      await api.change('DELETE', `api/runners/${encodeURIComponent(id)}`);
    },
  };
}
