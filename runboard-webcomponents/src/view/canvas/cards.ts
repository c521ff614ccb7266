import type { MergedSlice, Role, SliceElement } from '../../generated/records';
import { SLICE_KIND } from '../slice-state';

export const LANES = ['Triggers', 'Commands', 'Events', 'Read models'] as const;

/** Each kind of card with its lane. Within a lane, a slice's cards come in this order. */
const LANE_OF = { external: 0, trigger: 0, processor: 0, command: 1, event: 2, error: 2, aggregate: 2, readModel: 3 };
const ORDER = Object.keys(LANE_OF);

export type CardKind = keyof typeof LANE_OF;

export interface Card {
  kind: CardKind;
  name: string;
  lane: number;
  /** Absent for a processor that no source names. */
  element?: SliceElement;
  /** What works behind it, written small: handlers, aggregates or projections. */
  notes: SliceElement[];
  /** An event that the slice consumes, with no arrow from a slice that emits it. */
  foreign: boolean;
  /** The sources disagree about it or about one of its notes. */
  disputed: boolean;
  /** The index of its column. The layout sets this and the rest. */
  column: number;
  /** Counted across the model. A column has more than one stack when a lane's cards do not fit in one. */
  stack: number;
  row: number;
  x: number;
  y: number;
}

export interface SliceCards {
  cards: Card[];
  /** Those that the events which the slice consumes flow into. */
  consumers: Card[];
  /** The read models that another slice builds. */
  borrowed: Card[];
}

/** The elements that a link ends at. */
interface LinkEnds {
  all: ReadonlySet<SliceElement>;
  /** Only where the slice that it starts from is drawn. */
  drawn: ReadonlySet<SliceElement>;
}

export function cardsOf(slice: MergedSlice, linked: LinkEnds): SliceCards {
  const cards: Card[] = [];
  const disputed = disputedIn(slice);
  const inRole = (role: Role) => slice.elements.filter((element) => element.role === role);
  const add = (kind: CardKind, elements: (SliceElement | undefined)[], notes: SliceElement[] = []) =>
    elements.map((element) => {
      const name = element?.name ?? SLICE_KIND[slice.kind ?? 'automation'];
      const card: Card = {
        kind,
        name,
        lane: LANE_OF[kind],
        element,
        notes,
        foreign: element?.role === 'consumes' && !linked.drawn.has(element),
        disputed: [element, ...notes].some((each) => each && disputed.has(`${each.role} ${each.name}`)),
        column: 0,
        stack: 0,
        row: 0,
        x: 0,
        y: 0,
      };
      cards.push(card);
      return card;
    });
  /** Notes with no card to go on become cards, so that nothing a source says is left out. */
  const addNoted = (kind: CardKind, elements: SliceElement[], notes: SliceElement[], bare = kind) =>
    elements.length > 0 ? add(kind, elements, notes) : add(bare, notes);

  const [handlers, triggers, readModels] = [inRole('handler'), inRole('trigger'), inRole('readModel')];
  const automatic = slice.kind === 'automation' || slice.kind === 'translation';
  const notesCommands = !automatic && inRole('command').length > 0;
  const notesReadModels = !automatic && !notesCommands && readModels.length > 0;
  const triggersProcess = automatic && handlers.length === 0;

  const screens = add('trigger', triggersProcess ? [] : triggers);
  const unnamed = triggers.length > 0 ? triggers : [undefined];
  const processors = add('processor', triggersProcess ? unnamed : notesCommands || notesReadModels ? [] : handlers);
  const commands = add('command', inRole('command'), notesCommands ? handlers : []);
  const views = addNoted('readModel', readModels, [...inRole('projection'), ...(notesReadModels ? handlers : [])]);
  addNoted('event', inRole('emits'), inRole('aggregate'), 'aggregate');
  add('error', inRole('error'));
  add('external', inRole('externalSystem'));

  const borrowed = views.filter(({ element }) => element && linked.all.has(element));
  const built = views.filter((view) => !borrowed.includes(view));
  const preferred = slice.kind === 'command' ? [commands, processors, built] : [built, processors, commands];
  const consumers = [...preferred, borrowed, screens].find(({ length }) => length > 0) ?? [];
  const unfed = inRole('consumes').filter((event) => !linked.drawn.has(event) || consumers.length === 0);
  add('event', unfed);
  return { cards: cards.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)), consumers, borrowed };
}

function disputedIn({ hotspots }: MergedSlice): Set<string> {
  return new Set(
    hotspots.flatMap(({ role, claims }) =>
      claims.flatMap(({ disputed }) => disputed.map((name) => `${role ?? ''} ${name}`)),
    ),
  );
}
