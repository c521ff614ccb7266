import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { CARD } from '../../view/canvas/grid';
import { arrowsWithin } from '../../view/canvas/in-view';
import type { Arrow, Column } from '../../view/canvas/layout';
import { boxPath, headPath, linePath, pathsByLook } from '../../view/canvas/paths';
import { cardView } from './card-view';
import { FAR, isFaded, type Scene } from './scene';

/** With more columns than this in view, arrows are a blur, and only those that are brought out are drawn. */
const MOST_WITH_ARROWS = 90;

/** The cards and arrows, in the layout's own units. */
export function drawing(scene: Scene) {
  const { layout, drawn, k, columns, near, selected, focused, pointed, pointedCard } = scene;
  const place = [layout, drawn.left, drawn.right];
  const bright = [selected, focused, pointed].map((column) => column?.index);
  const isBright = ({ from, to }: Arrow) =>
    pointedCard
      ? from === pointedCard || to === pointedCard
      : bright.includes(from.column) || bright.includes(to.column);
  return html`<svg class="wires ${near ? 'faint' : ''}" aria-hidden="true">
      ${guard(place, () => (columns.length > MOST_WITH_ARROWS ? [] : wires(scene, () => true)))}
    </svg>
    <svg class="wires bright" aria-hidden="true">
      ${guard([...place, ...bright, pointedCard], () => wires(scene, isBright))}
    </svg>
    ${guard([...place, near, k < FAR], () => (k < FAR ? patches(scene) : cards(scene)))}`;
}

function wires({ layout, drawn }: Scene, wanted: (arrow: Arrow) => boolean) {
  const arrows = layout.bundles.flatMap((bundle) =>
    arrowsWithin(bundle, drawn, wanted).map((arrow) => ({ arrow, kind: bundle.kind })),
  );
  const kindOf = ({ kind }: { kind: string }) => kind;
  const lines = pathsByLook(arrows, kindOf, ({ arrow, kind }) => linePath(arrow, drawn, kind !== 'tie'));
  const heads = pathsByLook(arrows, kindOf, ({ arrow, kind }) => (kind === 'tie' ? '' : headPath(arrow, drawn)));
  return [
    ...lines.map(([kind, path]) => svg`<path class="line ${kind}" d=${path}></path>`),
    ...heads.map(([kind, path]) => svg`<path class="tip ${kind}" d=${path}></path>`),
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
  const paths = pathsByLook(
    scene.columns.flatMap(({ cards }) => cards),
    ({ kind, column }) => (isFaded(scene, column) ? 'faded' : kind),
    ({ x, y }) => boxPath(x, y, CARD.width, CARD.height),
  );
  return html`<svg class="patches" aria-hidden="true">
    ${paths.map(([look, path]) => svg`<path class=${look} d=${path}></path>`)}
  </svg>`;
}
