import { html } from 'lit';
import type { RunSource } from '../../src/index';
import { beingCancelled, recorded, waiting } from './recorded';

export default { title: 'Parts/Run header' };

const header = (source: RunSource) => html`<div><rb-run-header .source=${source}></rb-run-header></div>`;

function withControls(source: RunSource, refusal?: string): RunSource {
  const refuse = () => Promise.reject(new Error('A story has no application behind it.'));
  const controls = { refusal, endsWithPage: true, keepRunning: false, start: refuse, cancel: refuse, keep: refuse };
  return Object.assign(source, { controls });
}

export const CannotExecute = () => header(recorded('transfers'));
export const Failed = () => header(withControls(recorded('transfers')));
export const Running = () => header(withControls(recorded('transfers', { when: waiting })));
export const BeingCancelled = () => header(withControls(recorded('cancelled', { when: beingCancelled })));
export const Refused = () => header(withControls(recorded('statements'), 'Starting a run needs the "run" right.'));
