import { html } from 'lit';
import '../../src/elements/events/events';
import type { Envelope, RunSource } from '../../src/index';
import log from '../fixtures/statements.ndjson?raw';
import { damaged, found, recorded, waiting } from './recorded';

export default { title: 'Trace, log and events' };

const trace = (source?: RunSource) => html`<rb-trace .source=${source}></rb-trace>`;
const printing = () => recorded('statements', { test: 'Prints on request' });

export const Failed = () => trace(recorded('transfers'));
export const Loop = () => trace(recorded('statements', { test: 'Keeps a running balance' }));
export const Running = () => trace(recorded('transfers', { test: 'Settles both sides', when: waiting }));
export const Unreadable = () => trace(damaged());
export const Log = () => html`<rb-log .source=${printing()}></rb-log>`;

export const Remarks = () => {
  const source = printing();
  const { detail } = source.store;
  const [line] = detail?.wholeLog.under(found('attempt', detail.attempts[0]).id) ?? [];
  return html`<rb-remarks .source=${source} .step=${found('log line', line).step}></rb-remarks>`;
};

export const Events = () => {
  const all = log
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line) as Envelope);
  const testOf = ({ event }: Envelope) => ('test' in event ? event.test : undefined);
  const readEvents = (test: number) => {
    const declared = found(
      'declaration',
      all.find(({ seq }) => seq === test),
    );
    const events = all.filter((each) => testOf(each) === testOf(declared));
    return Promise.resolve({ events, cursor: all.length, more: false });
  };
  return html`<rb-events .source=${Object.assign(printing(), { readEvents })}></rb-events>`;
};
