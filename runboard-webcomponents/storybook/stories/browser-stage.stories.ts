import { html } from 'lit';
import '../../src/executor/stage';

export default { title: 'Parts/Browser stage' };

export const BrowserStage = () => {
  const frame = Object.assign(document.createElement('iframe'), {
    title: 'The application',
    srcdoc: '<h1>The page that the scenario drives shows here.</h1>',
  });
  return html`<rb-browser-stage scenario="Feature/Scenario" .current=${frame}></rb-browser-stage>`;
};
