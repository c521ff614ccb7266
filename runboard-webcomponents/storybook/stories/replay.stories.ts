import { html } from 'lit';
import address from '../fixtures/transfers.recording.json?url';
import { damaged, recorded, RECORDINGS, waiting } from './recorded';

export default { title: 'Replay' };

export const Replay = () => html`<rb-replay src=${address} autoplay></rb-replay>`;

export const Paused = () => html`<rb-replay .source=${recorded('transfers', { when: waiting })}></rb-replay>`;

export const Ended = () => html`<rb-replay .source=${recorded('statements')}></rb-replay>`;

/** Elements with one source share its place and its selection. */
export const OwnLayout = () => {
  const source = recorded('transfers');
  return html`<div .style=${'display:flex;flex-wrap:wrap;gap:12px;align-content:start'}>
    <rb-replay .source=${source} controls-only .style=${'width:100%'}></rb-replay>
    <rb-timeline .source=${source} .style=${'flex:2 1 420px;min-width:0'}></rb-timeline>
    <rb-details .source=${source} .style=${'flex:1 1 320px;min-width:0;height:420px'}></rb-details>
    <rb-graph .source=${source} .style=${'width:100%;height:340px'}></rb-graph>
  </div>`;
};

export const Themed = () =>
  html`<rb-replay
    .source=${recorded('transfers')}
    .style=${'--rb-accent:light-dark(#7c3aed,#c4b5fd);--rb-radius:2px;--rb-font:Georgia,serif;--rb-font-size:15px'}
  ></rb-replay>`;

export const Loading = () => html`<rb-replay></rb-replay>`;

export const Damaged = () => html`<rb-replay .source=${damaged()}></rb-replay>`;

export const Newer = () =>
  html`<rb-replay .recording=${{ ...(JSON.parse(RECORDINGS.cancelled) as object), version: 2 }}></rb-replay>`;
