import { html, nothing } from 'lit';
import type { ModelRoute } from '../../client/model-route';
import { icon } from '../../elements/shared/icons';
import { searchField } from '../../elements/shared/search-field';
import { sliceIcon } from '../../elements/shared/slice-icon';
import type { SliceCounts, SliceState } from '../../generated/records';
import { counted, formatCount } from '../../view/format';
import type { SliceFilter, SliceFinder } from '../../view/slice-filter';
import { SLICE_STATE, SLICE_STATES } from '../../view/slice-state';
import { allOr, picker, type Option } from '../shared/picker';

const SPECS: Option<'with' | 'without'>[] = [
  [undefined, 'Specified or not'],
  ['with', 'With a specification'],
  ['without', 'Without a specification'],
];

export function findField(
  { q, slice }: ModelRoute,
  { found }: SliceFinder,
  search: (q: string | undefined) => void,
  step: (direction: 1 | -1) => void,
) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.isComposing) step(event.shiftKey ? -1 : 1);
  };
  return html`<div class="find row" role="search" @keydown=${onKey}>
    ${searchField('Find a slice or type', q, search)}
    <span class="time" role="status" aria-label="Matches">${found ? placeAmong(found, slice) : nothing}</span>
  </div>`;
}

function placeAmong(found: ReadonlySet<string>, slice: string | undefined): string {
  if (found.size === 0) return 'No match';
  const place = slice === undefined ? -1 : [...found].indexOf(slice);
  return place < 0
    ? counted(found.size, 'match', 'matches')
    : `${formatCount(place + 1)} of ${formatCount(found.size)}`;
}

export function filters(filter: SliceFilter, { model }: SliceFinder, change: (part: SliceFilter) => void) {
  const options = allOr('All chapters', model.chapters, filter.chapter);
  return html`${options.length > 1 ? picker('Chapter', options, filter.chapter, (chapter) => change({ chapter })) : nothing}
    ${picker('Specifications', SPECS, filter.specs, (specs) => change({ specs }))}
    <button
      class="button"
      aria-pressed=${!!filter.hotspots}
      @click=${() => change({ hotspots: !filter.hotspots || undefined })}
    >
      <span class="toned hotspot">${icon('hotspot')}</span> Hotspots
      <span class="time">${formatCount(model.slices.filter(({ hotspots }) => hotspots.length > 0).length)}</span>
    </button>`;
}

export function stateCounts(counts: SliceCounts | undefined, { model, shown }: SliceFinder) {
  const count = (state: SliceState) =>
    counts?.[state]
      ? html`<li>${sliceIcon(state)} <b>${formatCount(counts[state])}</b> ${SLICE_STATE[state].word}</li>`
      : nothing;
  return html`<ul class="counts row push" aria-label="Slices by state">
    <li class="muted">${shown ? `${formatCount(shown.size)} of ` : ''}${counted(model.slices.length, 'slice')}</li>
    ${SLICE_STATES.map(count)}
  </ul>`;
}
