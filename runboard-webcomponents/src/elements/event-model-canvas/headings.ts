import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { within } from '../../view/canvas/in-view';
import type { Column } from '../../view/canvas/layout';
import { counted, formatName } from '../../view/format';
import { SLICE_KIND, SLICE_STATE } from '../../view/slice-state';
import type { Viewport } from '../../view/viewport';
import { icon } from '../shared/icons';
import { sliceIcon } from '../shared/slice-icon';
import { breakable, describeCard, describeConsumed } from './card-view';
import { FAR, HEADER, heightScale, isFaded, toneOf, type Scene } from './scene';

/** The width of a heading that floats over the bars of a distant model. */
const FLOATING = 176;

export function headingId({ index }: Column): string {
  return `slice-${index}`;
}

/** A heading for each slice that is drawn. From afar, only those of the slices that the reader is at. */
export function sliceHeadings(scene: Scene) {
  const { columns, k, active, pointed, selected } = scene;
  const listed = new Set([...(k < FAR ? [selected, pointed] : columns), active].filter((each) => each !== undefined));
  const inOrder = [...listed].sort((a, b) => a.index - b.index);
  return repeat(
    inOrder,
    ({ slice }) => slice.name,
    (column) => heading(scene, column),
  );
}

function heading(scene: Scene, column: Column) {
  const { slice, index, left, right, cards } = column;
  const { k, layout } = scene;
  const state = scene.states.get(slice.name);
  const word = state && SLICE_STATE[state].word;
  const kind = slice.kind && SLICE_KIND[slice.kind];
  const hotspots = slice.hotspots.length;
  const found = scene.found?.has(slice.name);
  const looks = {
    found,
    faded: isFaded(scene, index),
    current: column === scene.active,
    pointed: column === scene.pointed,
    focused: column === scene.focused,
    floating: k < FAR,
    narrow: k >= FAR && (right - left) * k < 120,
  };
  const floatsAt = Math.max(0, Math.min(((left + right) * k - FLOATING) / 2, layout.width * k - FLOATING));
  const [x, width] = k < FAR ? [floatsAt, FLOATING] : [left * k, (right - left) * k];
  // The name of a wide slice stays in sight.
  const hidden = Math.max(0, Math.min(scene.passed - x, width - FLOATING));
  const label = [formatName(slice.name), word ?? kind, hotspots > 0 && counted(hotspots, 'hotspot'), found && 'found'];
  const about = [slice.description, ...slice.hotspots.map(({ text }) => text), ...describeConsumed(slice)];
  const lines = (parts: (string | undefined)[], separator: string) => parts.filter(Boolean).join(separator);
  return html`<div
    id=${headingId(column)}
    class="heading ${toneOf(scene, column)} ${Object.entries(looks)
      .flatMap(([look, on]) => (on ? look : []))
      .join(' ')}"
    role="option"
    aria-label=${label.filter(Boolean).join(', ')}
    aria-description=${column === scene.active ? lines([kind, slice.chapter, ...about, ...cards.flatMap(describeCard)], '. ') : nothing}
    aria-selected=${column === scene.selected}
    aria-posinset=${index + 1}
    aria-setsize=${layout.columns.length}
    data-state=${state ?? nothing}
    data-column=${index}
    title=${lines([slice.name, lines([slice.chapter, kind, word], ' · '), ...about], '\n')}
    .style=${`left:${x}px;width:${width}px;--_hidden:${hidden}px`}
  >
    <span class="name">${breakable(slice.name)}</span>
    <span class="facts">
      ${state ? html`${sliceIcon(state)}<span class="toned cut">${word}</span>` : html`<span class="muted cut">${kind}</span>`}
      ${hotspots > 0 ? html`<span class="hotspot toned push">${icon('hotspot')}${hotspots}</span>` : nothing}
    </span>
  </div>`;
}

/** Each is cut to the view, so that its name stays in sight. */
export function chapterBands({ layout }: Scene, { x, k }: Viewport, room: number) {
  const bands = within(layout.chapters, { left: -x / k, right: (room - x) / k }).flatMap(({ name, left, right }) => {
    const [from, to] = [Math.max(0, x + left * k), Math.min(room, x + right * k)];
    return to - from < 20 ? [] : [{ name, from, to }];
  });
  return bands.map(
    ({ name, from, to }) =>
      html`<div class="chapter" title=${name} .style=${`left:${from}px;width:${to - from}px`}>
        <span class="cut">${to - from < 44 ? nothing : formatName(name)}</span>
      </div>`,
  );
}

/** The lanes, across the labels' rail and the drawing. Each is cut to the view, so that its label stays in sight. */
export function laneBands({ layout }: Scene, { y, k }: Viewport, room: number) {
  const scale = heightScale(k, layout.height, room);
  return layout.lanes.map(({ name, top, bottom }, lane) => {
    const [from, to] = [Math.max(HEADER, y + top * scale), Math.min(room, y + bottom * scale)];
    const kind = ['trigger', 'command', 'event', 'readModel'][lane];
    return html`<div class="lane ${kind}" ?hidden=${to <= from} .style=${`top:${from}px;height:${to - from}px`}>
      <span class="label"><span class="cut">${name}</span></span>
    </div>`;
  });
}
