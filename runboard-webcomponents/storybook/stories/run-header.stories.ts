import { html } from 'lit';
import type { RunSource } from '../../src/index';
import type { Rerun } from '../../src/model/run-source';
import { beingCancelled, recorded, waiting } from './recorded';

export default { title: 'Parts/Run header' };

const header = (source: RunSource) => html`<div><rb-run-header .source=${source}></rb-run-header></div>`;

function withControls(source: RunSource, refusal?: string, some: Partial<Rerun> = {}): RunSource {
  const refuse = () => Promise.reject(new Error('A story has no application behind it.'));
  const rerun = { refusal, failed: source.store.summary?.counts.failed ?? 0, start: refuse, ...some };
  const controls = { refusal, endsWithPage: true, keepRunning: false, rerun, cancel: refuse, keep: refuse };
  return Object.assign(source, { controls });
}

export const CannotExecute = () => header(recorded('transfers'));
export const Failed = () => header(withControls(recorded('transfers')));
export const Running = () => header(withControls(recorded('transfers', { when: waiting })));
export const BeingCancelled = () => header(withControls(recorded('cancelled', { when: beingCancelled })));
export const Refused = () => header(withControls(recorded('statements'), 'Starting a run needs the "run" right.'));
export const OnAWarmRunner = () => header(withControls(recorded('transfers'), undefined, { mode: 'warm' }));
export const NoRunner = () =>
  header(
    withControls(recorded('transfers'), undefined, { refusal: 'No runner is attached.', command: 'runboard resident' }),
  );
