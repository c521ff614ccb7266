import { html } from 'lit';

const PATHS = {
  gear: 'M6.8 1.5h2.4l.4 1.9 1.5.9 1.9-.6 1.2 2-1.5 1.4v1.8l1.5 1.4-1.2 2-1.9-.6-1.5.9-.4 1.9H6.8l-.4-1.9-1.5-.9-1.9.6-1.2-2 1.5-1.4V7.1L1.8 5.7l1.2-2 1.9.6 1.5-.9ZM8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  cloud: 'M4.5 12.5a3 3 0 0 1-.4-6 4 4 0 0 1 7.8 0 3 3 0 0 1-.4 6Z',
  aggregate: 'M8 2l5.5 3v6L8 14l-5.5-3V5ZM2.5 5 8 8l5.5-3M8 8v6',
  projection: 'M2.5 3h11L9.5 8v5l-3-1.5V8Z',
};

export type Glyph = keyof typeof PATHS;

export function glyph(name: Glyph) {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
