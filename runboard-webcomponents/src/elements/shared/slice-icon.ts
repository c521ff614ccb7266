import { html } from 'lit';
import type { SliceState } from '../../generated/records';
import { SLICE_STATE } from '../../view/slice-state';
import { icon, statusIcon } from './icons';

/** A slice's state as a shape in its colour. Write the state's word beside it. */
export function sliceIcon(state: SliceState) {
  if (state === 'running') return statusIcon(state, false);
  const look = SLICE_STATE[state];
  return html`<span class="toned ${look.tone}">${icon(look.icon)}</span>`;
}
