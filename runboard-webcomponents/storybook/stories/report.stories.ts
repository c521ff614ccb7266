import { html } from 'lit';
import '../../src/pages/report/report';
import { review } from '../../src/testing/reviews';
import { recorded } from './recorded';

export default { title: 'Report' };

export const Report = () => {
  const replay = () => Promise.resolve(recorded('transfers'));
  return html`<rb-report .source=${Object.assign(recorded('transfers'), { replay })}></rb-report>`;
};

export const Published = () => {
  const replay = () => Promise.resolve(recorded('transfers'));
  return html`<rb-report .source=${Object.assign(recorded('transfers'), { replay, review: review() })}></rb-report>`;
};
