import { html } from 'lit';
import { STATUS, type Status } from '../../view/status';

const RING = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Z';

const PATHS = {
  check: 'M3 8.5 6.5 12 13 4.5',
  cross: 'm3.5 3.5 9 9m0-9-9 9',
  retry: 'M13.2 9.5a5.4 5.4 0 1 1-1.2-5.1l1.3 1.4m.2-3.6v3.8H9.7',
  spinner: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  clock: `${RING}M8 5v3.2l2 1.3`,
  info: `${RING}M8 7.5V11m0-6v.1`,
  ring: 'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z',
  dash: 'M4.5 8h7',
  skip: 'm3.5 4 4 4-4 4m5-8 4 4-4 4',
  ban: `${RING}M4 12l8-8`,
  alert: 'M8 2 14.5 13.5h-13ZM8 6.5V9m0 2.3v.1',
  question: 'M5.3 5.6a2.8 2.8 0 1 1 4.2 2.5C8.6 8.6 8 9.1 8 10m0 3v.1',
  hotspot: 'M8 1.5 14.5 8 8 14.5 1.5 8ZM8 5.3v3m0 2.3v.1',
  bell: 'M2.5 11.5 4 9.5V6a4 4 0 0 1 8 0v3.5l1.5 2Zm4.5 2.5h2',
  play: 'M4.5 3v10l8.5-5Z',
  pause: 'M5.5 3.5v9m5-9v9',
  restart: 'M2.8 9.5a5.4 5.4 0 1 0 1.2-5.1L2.7 5.8m-.2-3.6v3.8h3.8',
  closed: 'm6 4 4 4-4 4',
  open: 'm4 6 4 4 4-4',
  collapse: 'm5 2.5 3 3 3-3m-6 11 3-3 3 3',
  expand: 'm5 5.5 3-3 3 3m-6 5 3 3 3-3',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
  down: 'M8 3v10M4 9l4 4 4-4',
  camera: 'M2 5h2.6l1.1-1.8h4.6L11.4 5H14v7.8H2ZM8 6.6a2.1 2.1 0 1 0 0 4.2 2.1 2.1 0 0 0 0-4.2Z',
  zoom: 'M9.5 3H13v3.5M13 3 9.5 6.5m-3 6.5H3V9.5M3 13l3.5-3.5',
  target: `${RING}M8 7.2a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6Z`,
};

/** A decoration: the text beside it, or its button's label, says what it means. */
export function icon(name: keyof typeof PATHS) {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${PATHS[name]} fill=${name === 'play' ? 'currentColor' : 'none'}></path>
  </svg>`;
}

/** A status as a shape, named by its word. Set `spoken` to false where the word is written beside it. */
export function statusIcon(status: Status, spoken = true) {
  const { word, tone, icon } = STATUS[status];
  return html`<svg
    class="icon toned ${tone} ${icon === 'spinner' ? 'spinner' : ''}"
    viewBox="0 0 16 16"
    role="img"
    aria-label=${word}
    aria-hidden=${spoken ? 'false' : 'true'}
  >
    <path d=${PATHS[icon]}></path>
  </svg>`;
}
