import type { MergedModel, MergedSlice, SliceElement } from '../../generated/records';
import { cardsOf, type Card, type CardKind, type SliceCards } from './cards';

/** Cards that are joined by arrows with one trunk. */
export interface Net {
  /** `flow` is within a slice and `link` between slices; a `tie`, to an external system, has no known direction. */
  kind: 'flow' | 'link' | 'tie';
  sources: Card[];
  targets: Card[];
  /** Where the trunk runs. Channel n lies above lane n. */
  channel: number;
}

interface Wiring {
  slices: { slice: MergedSlice; cards: Card[] }[];
  nets: Net[];
}

/** The cards of the slices that are shown, and what joins them. */
export function wire(model: MergedModel, shown?: ReadonlySet<string>): Wiring {
  const drawn = model.slices.map((slice) => (!shown || shown.has(slice.name) ? slice : undefined));
  const links = model.links.flatMap(({ fromSlice, fromElement, toSlice, toElement }) => {
    const [from, to] = [drawn[fromSlice]?.elements[fromElement], drawn[toSlice]?.elements[toElement]];
    return from && to ? [{ from, to }] : [];
  });
  const linked = {
    all: new Set(model.links.flatMap(({ toSlice, toElement }) => drawn[toSlice]?.elements[toElement] ?? [])),
    drawn: new Set(links.map(({ to }) => to)),
  };
  const ends = new Map<SliceElement, Card[]>();
  const nets: Net[] = [];
  const slices = drawn.flatMap((slice) => {
    if (!slice) return [];
    const own = cardsOf(slice, linked);
    for (const element of slice.elements) if (element.role === 'consumes') ends.set(element, own.consumers);
    for (const card of own.cards)
      for (const element of [card.element, ...card.notes]) if (element) ends.set(element, [card]);
    nets.push(...flowsOf(slice, own));
    return [{ slice, cards: own.cards }];
  });

  const leaving = new Map<Card, Set<Card>>();
  for (const { from, to } of links)
    for (const source of ends.get(from) ?? []) {
      const targets = leaving.get(source) ?? new Set();
      for (const target of ends.get(to) ?? []) if (target !== source) targets.add(target);
      leaving.set(source, targets);
    }
  for (const [source, targets] of leaving) nets.push(...netsOf('link', [source], [...targets]));
  return { slices, nets };
}

function flowsOf(slice: MergedSlice, { cards, consumers, borrowed }: SliceCards): Net[] {
  const of = (kind: CardKind) => cards.filter((card) => card.kind === kind && card.element?.role !== 'consumes');
  const first = (...choices: Card[][]) => choices.find(({ length }) => length > 0) ?? [];
  const [screens, processors, commands, events, views] = [
    of('trigger'),
    of('processor'),
    of('command'),
    of('event'),
    of('readModel'),
  ];
  const starters = first(processors, screens);
  const outcomes = [...first(events, of('aggregate')), ...of('error')];
  // A slice that emits fills its read models, unless they are another slice's or an automation's list of work.
  const automatic = slice.kind === 'automation' || slice.kind === 'translation';
  const isRead = (view: Card) => automatic || events.length === 0 || borrowed.includes(view);
  const filled = views.filter((view) => !isRead(view));
  const foreign = cards.filter((card) => card.foreign);
  return [
    ...netsOf('flow', screens, processors),
    ...netsOf('flow', starters, first(commands, slice.kind === 'view' ? [] : outcomes)),
    ...netsOf('flow', commands, outcomes),
    ...netsOf('flow', events, filled),
    ...netsOf('flow', foreign, consumers),
    ...netsOf('flow', views.filter(isRead), first(starters, commands)),
    ...netsOf('tie', of('external'), first(processors, commands, views, events, screens)),
  ];
}

/** A trunk runs just beneath the upper of its two lanes, so targets in different lanes may need one each. */
function netsOf(kind: Net['kind'], sources: Card[], targets: Card[]): Net[] {
  const lane = sources[0]?.lane;
  if (lane === undefined) return [];
  const nets = new Map<number, Net>();
  for (const target of targets) {
    const channel = Math.min(lane, target.lane) + 1;
    const net = nets.get(channel) ?? { kind, sources, targets: [], channel };
    net.targets.push(target);
    nets.set(channel, net);
  }
  return [...nets.values()];
}
