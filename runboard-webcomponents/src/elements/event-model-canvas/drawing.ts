import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { CARD } from '../../view/canvas/grid';
import { arrowsWithin } from '../../view/canvas/in-view';
import type { Arrow, Column } from '../../view/canvas/layout';
import { boxPath, headPath, linePath, pathsByLook } from '../../view/canvas/paths';
import { cardView } from './card-view';
import { FAR, isFaded, MIDWAY, type Scene } from './scene';

/** With more columns than this in view, arrows are a blur, and only those that are brought out are drawn. */
const MOST_WITH_ARROWS = 90;
/** A trunk that is longer than this mostly passes by, so it is paler. */
const LONG = 4000;
/** More columns than this are thinner than a pixel, and some stand for the rest. */
const MOST_PATCHED = 600;

/** The cards and arrows. A browser blurs an element that is scaled unevenly, so shapes are scaled inside their SVG. */
export function drawing(scene: Scene, heightScale: number) {
  const { layout, drawn, k, columns, near, selected, focused, pointed, pointedCard } = scene;
  const place = [layout, drawn.left, drawn.right];
  const bright = [selected, focused, pointed].map((column) => column?.index);
  const isBright = ({ from, to }: Arrow) =>
    pointedCard
      ? from === pointedCard || to === pointedCard
      : bright.includes(from.column) || bright.includes(to.column);
  const isFaint = ({ from, to }: Arrow) => isFaded(scene, from.column) || isFaded(scene, to.column);
  const sparse = columns.length <= MOST_WITH_ARROWS;
  const look = k < FAR ? 'far' : k < MIDWAY ? 'midway' : '';
  return html`<svg class="shapes ${look}" aria-hidden="true">
      <g transform="scale(${k} ${heightScale})">
        <g class="wires faint">${guard([...place, near], () => (near && sparse ? wires(scene, isFaint) : []))}</g>
        <g class="wires">${guard([...place, near], () => (sparse ? wires(scene, (arrow) => !isFaint(arrow)) : []))}</g>
        <g class="patches">${guard([...place, near], () => (k < FAR ? patches(scene) : []))}</g>
        <g class="wires bright">${guard([...place, ...bright, pointedCard], () => wires(scene, isBright))}</g>
      </g>
    </svg>
    <div class="world ${look}" .style=${`scale:${k}`}>
      ${guard([...place, near], () => (k < FAR ? [] : cards(scene)))}
    </div>`;
}

function wires({ layout, drawn }: Scene, wanted: (arrow: Arrow) => boolean) {
  const arrows = layout.bundles.flatMap((bundle) =>
    arrowsWithin(bundle, drawn, wanted).map((arrow) => ({
      arrow,
      kind: bundle.kind === 'link' && bundle.right - bundle.left > LONG ? 'long' : bundle.kind,
    })),
  );
  const kindOf = ({ kind }: { kind: string }) => kind;
  const lines = pathsByLook(arrows, kindOf, ({ arrow, kind }) => linePath(arrow, drawn, kind !== 'tie'));
  const heads = pathsByLook(arrows, kindOf, ({ arrow, kind }) => (kind === 'tie' ? '' : headPath(arrow, drawn)));
  return [
    ...lines.map(([kind, path]) => svg`<path class="line" data-kind=${kind} d=${path}></path>`),
    ...heads.map(([kind, path]) => svg`<path class="tip" data-kind=${kind} d=${path}></path>`),
  ];
}

function cards(scene: Scene) {
  const column = ({ index, left, cards }: Column) =>
    html`<div class="column ${isFaded(scene, index) ? 'faded' : ''}" .style=${`left:${left}px`}>
      ${guard(cards, () => cards.map((card) => cardView(card, left)))}
    </div>`;
  return repeat(scene.columns, ({ slice }) => slice.name, column);
}

function patches(scene: Scene) {
  const every = Math.ceil(scene.columns.length / MOST_PATCHED);
  const paths = pathsByLook(
    scene.columns.flatMap(({ cards, index }) => (index % every === 0 ? cards : [])),
    ({ kind, column }) => (isFaded(scene, column) ? 'faded' : kind),
    ({ x, y }) => boxPath(x, y, every * CARD.width, CARD.height),
  );
  return paths.map(([look, path]) => svg`<path class=${look} d=${path}></path>`);
}
