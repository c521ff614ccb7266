import { html } from 'lit';
import { SLICE_STATE, SLICE_STATES } from '../../view/slice-state';
import { icon } from '../shared/icons';
import { sliceIcon } from '../shared/slice-icon';
import { glyph } from './glyphs';

export function legend() {
  const card = (look: string, text: string, inside?: unknown) =>
    html`<li><span class="swatch ${look}">${inside}</span>${text}</li>`;
  const mark = (shape: unknown, text: string) => html`<li><span class="sign">${shape}</span>${text}</li>`;
  const states = SLICE_STATES.map((state) => {
    const { word, tone } = SLICE_STATE[state];
    return html`<li>
      <span class="sample ${tone}">${sliceIcon(state)}</span>${tone === 'drift' ? `drift: ${word}` : word}
    </li>`;
  });
  return html`<div class="legend" id="legend" role="group" aria-label="Legend" tabindex="0">
    <ul aria-label="Cards">
      ${card('trigger', 'trigger or screen')} ${card('command', 'command')} ${card('event', 'event')}
      ${card('readModel', 'read model')} ${card('processor', 'processor', glyph('gear'))}
      ${card('external', 'external system', glyph('cloud'))} ${card('error', 'refusal')}
    </ul>
    <ul aria-label="Slices">
      ${states} ${mark(html`<span class="hotspot toned">${icon('hotspot')}</span>`, 'hotspot')}
    </ul>
    <ul aria-label="Marks">
      ${card('event foreign', 'emitted elsewhere')} ${mark(glyph('gear'), 'handler')}
      ${mark(glyph('aggregate'), 'aggregate')} ${mark(glyph('projection'), 'projection')}
      ${mark(html`<kbd>← →</kbd>`, 'move; Enter opens')} ${mark(html`<kbd>+ − 0</kbd>`, 'zoom, fit')}
      ${mark(html`<kbd>f</kbd>`, 'focus')}
    </ul>
  </div>`;
}
