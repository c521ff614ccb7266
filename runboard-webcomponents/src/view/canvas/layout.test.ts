import { expect, test } from 'vitest';
import type { MergedModel } from '../../generated/records';
import { disagreement, eventModel, slice } from '../../testing/event-models';
import { seededModel, tangledModel } from '../../testing/seeded-model';
import { shopModel } from '../../testing/shop-model';
import type { Card } from './cards';
import { CARD } from './grid';
import { arrowsWithin } from './in-view';
import { layOutModel, type Arrow, type ModelLayout } from './layout';

const SEEDS = Array.from({ length: 90 }, (_, index) => index + 1);

const cardsIn = ({ columns }: ModelLayout) => columns.flatMap(({ cards }) => cards);
const arrowsIn = ({ bundles }: ModelLayout) => bundles.flatMap(({ arrows }) => arrows);
const named = ({ from, to }: Arrow) => `${from.name} > ${to.name}`;
const arrowsOf = (model: MergedModel, shown?: Set<string>) => arrowsIn(layOutModel(model, shown)).map(named).sort();
const boxOf = ({ x, y }: Card) => ({ left: x, right: x + CARD.width, top: y, bottom: y + CARD.height });

type Box = ReturnType<typeof boxOf>;

function stretches({ points }: Arrow): Box[] {
  return points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index] ?? [x, y];
    const [left, right] = x < fromX ? [x, fromX] : [fromX, x];
    return { left, right, top: Math.min(y, fromY), bottom: Math.max(y, fromY) };
  });
}

function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    a.left < b.right + margin && b.left < a.right + margin && a.top < b.bottom + margin && b.top < a.bottom + margin
  );
}

/** Wild and lifelike models, whole and filtered. */
function layouts(): [string, ModelLayout][] {
  return SEEDS.map((seed) => {
    const model = seed % 5 === 0 ? seededModel(40, seed) : tangledModel(1 + (seed % 11), seed);
    const shown = seed % 3 === 0 ? model.slices.filter((_, index) => index % 3 !== 1) : model.slices;
    return [`seed ${seed}`, layOutModel(model, new Set(shown.map(({ name }) => name)))];
  });
}

const LAYOUTS: [string, ModelLayout][] = [...layouts(), ['shop', layOutModel(shopModel)]];

test('no arrow crosses a card, or comes near one that it does not join', () => {
  let checked = 0;
  for (const [seed, layout] of LAYOUTS) {
    const cards = cardsIn(layout).map((card) => ({ card, box: boxOf(card) }));
    const faults = arrowsIn(layout).flatMap((arrow) =>
      stretches(arrow).flatMap((line) => {
        checked++;
        const hit = cards.find(({ card, box }) => overlap(line, box, card === arrow.from || card === arrow.to ? 0 : 8));
        return hit ? `${named(arrow)} over ${hit.card.name}` : [];
      }),
    );
    expect(faults, seed).toEqual([]);
  }
  expect(checked).toBeGreaterThan(10_000);
});

test('an arrow runs level or upright, inside the drawing, from the edge of one card to the edge of another', () => {
  for (const [seed, layout] of LAYOUTS) {
    const faulty = arrowsIn(layout).filter((arrow) => {
      const touches = (card: Card, [x, y] = [NaN, NaN] as readonly [number, number]) =>
        overlap({ left: x, right: x, top: y, bottom: y }, boxOf(card), 0.001);
      const straight = ({ left, right, top, bottom }: Box) => left === right || top === bottom;
      const inside = arrow.points.every(([x, y]) => x > 0 && x < layout.width && y > 0 && y < layout.height);
      const joins = touches(arrow.from, arrow.points[0]) && touches(arrow.to, arrow.points.at(-1));
      return !(inside && joins && stretches(arrow).every(straight));
    });
    expect(faulty.map(named), seed).toEqual([]);
  }
});

test('arrows that share no trunk never run along the same line', () => {
  for (const [seed, layout] of LAYOUTS) {
    const lines = new Map<string, { bundle: number; from: number; to: number; arrow: Arrow }[]>();
    const faults = layout.bundles.flatMap(({ arrows }, bundle) =>
      arrows.flatMap((arrow) =>
        stretches(arrow).flatMap(({ left, right, top, bottom }) => {
          const [key, from, to] = left === right ? [`x${left}`, top, bottom] : [`y${top}`, left, right];
          const taken = lines.get(key) ?? [];
          const other = taken.find((each) => each.bundle !== bundle && each.from < to && from < each.to);
          taken.push({ bundle, from, to, arrow });
          lines.set(key, taken);
          // Two neighbours that feed each other have one line with two heads.
          return other && other.arrow.from !== arrow.to ? `${named(arrow)} along ${named(other.arrow)}` : [];
        }),
      ),
    );
    expect(faults, seed).toEqual([]);
  }
});

test('each card lies in its column and its lane, clear of the others', () => {
  for (const [seed, { columns, lanes }] of LAYOUTS) {
    const faulty = columns.flatMap(({ cards, left, right }) =>
      cards.filter((card) => {
        const [box, lane] = [boxOf(card), lanes[card.lane]];
        const inside = lane && box.left > left && box.right < right && box.top > lane.top && box.bottom < lane.bottom;
        return !inside || cards.some((other) => other !== card && overlap(box, boxOf(other), 4));
      }),
    );
    expect(faulty, seed).toEqual([]);
  }
});

test('everything that a slice names is on a card, or is an event that an arrow brings', () => {
  for (const [seed, layout] of LAYOUTS) {
    const links = layout.bundles.filter(({ kind }) => kind === 'link').flatMap(({ arrows }) => arrows);
    const missing = layout.columns.flatMap(({ slice, cards, index }) => {
      const drawn = new Set(cards.flatMap(({ element, notes }) => [element, ...notes]));
      const brought = new Set(links.filter(({ to }) => to.column === index).map(({ from }) => from.name));
      return slice.elements.filter((each) => !drawn.has(each) && !(each.role === 'consumes' && brought.has(each.name)));
    });
    expect(missing, seed).toEqual([]);
  }
});

test('the four patterns flow as Event Modeling draws them', () => {
  const model = eventModel([
    slice('Order', 'command', { trigger: ['Form'], command: ['Order'], handler: ['Orders'], emits: ['Ordered'] }),
    slice('Due', 'view', { trigger: ['List'], consumes: ['Ordered', 'Charged'], readModel: ['Due'] }),
    slice('Charge', 'automation', { handler: ['Biller'], readModel: ['Due'], command: ['Charge'], emits: ['Charged'] }),
    slice('Settle', 'translation', { externalSystem: ['Bank'], consumes: ['Cleared'], command: ['Settle'] }),
  ]);
  const expected = [
    ...['Form > Order', 'Order > Ordered'],
    ...['Ordered > Due', 'Charged > Due', 'Due > List'],
    ...['Due > Due', 'Due > Biller', 'Biller > Charge', 'Charge > Charged'],
    ...['Bank > Translation', 'Cleared > Translation', 'Translation > Settle'],
  ];
  expect(arrowsOf(model)).toEqual(expected.sort());
});

test('an event gets a card in the slice that consumes it once its emitter is filtered out', () => {
  const foreign = (shown?: Set<string>) =>
    layOutModel(shopModel, shown)
      .byName.get('Show cart')
      ?.cards.flatMap((card) => (card.foreign ? card.name : []));
  expect(foreign()).toEqual([]);
  expect(foreign(new Set(['Add item', 'Show cart']))).toEqual(['ItemRemoved']);
});

test("another slice's read model is read and never filled, even while that slice is filtered out", () => {
  const model = eventModel([
    slice('List', 'view', { readModel: ['Customers'] }),
    slice('Delete', 'command', { trigger: ['Page'], readModel: ['Customers'], emits: ['Deleted'] }),
    slice('Greet', 'automation', { handler: ['Greeter'], readModel: ['Customers'], consumes: ['Joined'] }),
  ]);
  expect(arrowsOf(model, new Set(['Delete', 'Greet']))).toEqual([
    'Customers > Greeter',
    'Customers > Page',
    'Joined > Greeter',
    'Page > Deleted',
  ]);
});

test('only the event that sources disagree about is marked', () => {
  const model = eventModel([slice('A', 'command', { emits: ['X', 'Y'] }, { hotspots: [disagreement('X', 'Y')] })]);
  expect(cardsIn(layOutModel(model)).map(({ disputed }) => disputed)).toEqual([false, true]);
});

test('a chapter spans its slices, and slices with none have no band', () => {
  const { chapters, byName } = layOutModel(shopModel);
  expect(chapters.map(({ name }) => name)).toEqual(['Cart', 'Checkout', 'Delivery']);
  expect(chapters[1]).toMatchObject({
    left: byName.get('Place order')?.left,
    right: byName.get('Cancel order')?.right,
  });
  expect(chapters[2]?.right).toBe(byName.get('Return item')?.left);
});

test('forty events widen their slice and leave the lanes low', () => {
  const emits = Array.from({ length: 40 }, (_, index) => `Event${index}`);
  const cards = cardsIn(layOutModel(eventModel([slice('Import', 'command', { emits })])));
  expect([new Set(cards.map(({ x }) => x)).size, new Set(cards.map(({ y }) => y)).size]).toEqual([8, 5]);
});

test('an event that feeds a thousand slices has one trunk, of which only the part in view is drawn', () => {
  const views = Array.from({ length: 1000 }, (_, at) =>
    slice(`V${at}`, 'view', { consumes: ['E'], readModel: [`R${at}`] }),
  );
  const { bundles, byName } = layOutModel(eventModel([slice('Emit', 'command', { emits: ['E'] }), ...views]));
  const view = { left: byName.get('V500')?.left ?? 0, right: byName.get('V501')?.right ?? 0 };
  expect(bundles).toHaveLength(1);
  const drawn = bundles.flatMap((bundle) => arrowsWithin(bundle, view, () => true));
  expect(drawn.map(({ to }) => to.name)).toEqual(['R0', 'R500', 'R501', 'R502']);
});
