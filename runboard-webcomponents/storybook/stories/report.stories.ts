import { html } from 'lit';
import '../../src/pages/report/report';
import { recorded } from './recorded';

export default { title: 'Report' };

export const Report = () => {
  const replay = () => Promise.resolve(recorded('transfers'));
  return html`<rb-report .source=${Object.assign(recorded('transfers'), { replay })}></rb-report>`;
};
