import { html } from 'lit';
import '../../src/elements/lightbox/lightbox';
import type { RunImage } from '../../src/generated/records';
import { recorded } from './recorded';

export default { title: 'Parts/Lightbox' };

const STEPS = ['Given the portal is open', 'When Alice sends 30', 'Then Bob has 30'];

/** A recording holds no files, so these images are drawn here. */
function placeholder(file: string): string {
  const text = `<text x="550" y="380" text-anchor="middle" font-size="40" font-family="sans-serif">${file}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1100" height="760" style="background:#dde3f5">${text}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export const Lightbox = () => {
  const images = STEPS.map((stepTitle, at): RunImage => {
    const place = { test: 1, testName: 'Settles both sides', attemptStatus: 'failed', step: at } as const;
    return {
      id: at + 1,
      name: 'screenshot',
      file: `${at + 1}.png`,
      ...place,
      stepTitle,
      stepStatus: at < 2 ? 'passed' : 'failed',
    };
  });
  const source = Object.assign(recorded('transfers'), {
    attachmentUrl: placeholder,
    images: () => Promise.resolve({ images, more: false }),
  });
  return html`<p>The lightbox opens over the page.</p>
    <rb-lightbox .source=${source} .image=${3}></rb-lightbox>`;
};
