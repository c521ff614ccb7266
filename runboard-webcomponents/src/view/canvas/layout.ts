import type { MergedModel, MergedSlice } from '../../generated/records';
import { LANES, type Card } from './cards';
import { arrange, CARD } from './grid';
import { wire, type Net } from './nets';
import { corridorOf, LEFT, MIDDLE, RIGHT, route, type Pin, type Route } from './routing';
import { pitch } from './tracks';

/** From a card to the nearest track: room for a bend and an arrowhead. */
const CLEAR = 15;
/** From a gutter's last track to the edge of its stack. */
const EDGE = 6;
const gutterPitch = (tracks: number) => pitch(tracks, 6, 60);
const channelPitch = (tracks: number) => pitch(tracks, 7, 126);

export type Point = readonly [x: number, y: number];

export interface Extent {
  left: number;
  right: number;
}

export interface Column extends Extent {
  index: number;
  slice: MergedSlice;
  cards: Card[];
}

export interface Arrow {
  from: Card;
  to: Card;
  /** Its ends and corners. Every stretch is level or upright. */
  points: Point[];
}

/** Arrows that share a trunk. */
export interface Bundle extends Extent {
  kind: Net['kind'];
  arrows: Arrow[];
}

export interface ModelLayout {
  width: number;
  height: number;
  columns: Column[];
  byName: Map<string, Column>;
  chapters: (Extent & { name: string })[];
  lanes: { name: string; top: number; bottom: number }[];
  bundles: Bundle[];
}

/** Places every card and arrow. It knows nothing of runs or of the viewport, so neither can move anything. */
export function layOutModel(model: MergedModel, shown?: ReadonlySet<string>): ModelLayout {
  const { slices, nets } = wire(model, shown);
  const grid = arrange(slices.map(({ cards }) => cards));
  const { routes, bridges, channels, gutters } = route(nets, grid);

  let y = 0;
  const bands = channels.map((tracks, index) => {
    const top = y;
    const spread = Math.max(0, tracks - 1) * channelPitch(tracks);
    const outer = index === 0 || (index === LANES.length && tracks === 0);
    const bottom = top + (outer ? CLEAR : 2 * CLEAR + 4 + spread);
    y = bottom + (grid.rows[index] ?? 0) * (CARD.height + CARD.gap) - CARD.gap;
    return { top, bottom, tracks };
  });
  const height = bands.at(-1)?.bottom ?? 0;

  let x = 0;
  const stackLefts: number[] = [];
  const gutter = (stack: number, corridor: number) => {
    const tracks = gutters.get(corridorOf({ stack, corridor })) ?? 1;
    return CLEAR + (tracks - 1) * gutterPitch(tracks) + EDGE;
  };
  const columns = slices.map(({ slice, cards }, index): Column => {
    const left = x;
    for (let count = grid.stacks[index] ?? 1; count > 0; count--) {
      const stack = stackLefts.length;
      x += gutter(stack, LEFT);
      stackLefts.push(x);
      x += CARD.width + gutter(stack, RIGHT);
    }
    for (const card of cards) {
      card.x = stackLefts[card.stack] ?? 0;
      card.y = (bands[card.lane]?.bottom ?? 0) + card.row * (CARD.height + CARD.gap);
    }
    return { index, slice, cards, left, right: x };
  });

  const trunkLevel = ({ net, trunk }: Route) => {
    const { bottom = 0, tracks = 0 } = bands[net.channel] ?? {};
    return bottom - CLEAR - 2 - trunk.track * channelPitch(tracks);
  };
  // A channel belongs to the lane above it, whose cards most of its arrows leave.
  const laneTop = (lane: number) =>
    lane === LANES.length ? height : Math.max(0, (bands[lane]?.bottom ?? 0) - CLEAR + 4);
  return {
    width: x,
    height,
    columns,
    byName: new Map(columns.map((column) => [column.slice.name, column])),
    chapters: chaptersOf(columns),
    lanes: LANES.map((name, lane) => ({ name, top: lane === 0 ? 0 : laneTop(lane), bottom: laneTop(lane + 1) })),
    bundles: [...routes.map((each) => bundleOf(each, trunkLevel(each))), ...bridges.map(bridgeOf)],
  };
}

function chaptersOf(columns: readonly Column[]): ModelLayout['chapters'] {
  const chapters: ModelLayout['chapters'] = [];
  for (const { slice, left, right } of columns) {
    const last = chapters.at(-1);
    if (last && last.name === slice.chapter && last.right === left) last.right = right;
    else if (slice.chapter !== undefined) chapters.push({ name: slice.chapter, left, right });
  }
  return chapters;
}

/** Many sources and many targets share the trunk, so an arrow for each card draws all the pairs. */
function bundleOf({ net, sources, targets }: Route, level: number): Bundle {
  const bundle: Bundle = { kind: net.kind, arrows: [], left: Infinity, right: -Infinity };
  const add = (from: Pin | undefined, to: Pin | undefined) => {
    if (!from || !to) return;
    const [out, into] = [leadOf(from, level), leadOf(to, level)];
    const [fromX, toX] = [riserX(from), riserX(to)];
    const trunk: Point[] = from.riser === to.riser ? [] : [fromX, toX].map((x) => [x, level]);
    const points = [...out, ...trunk, ...into.reverse()];
    bundle.arrows.push({ from: from.card, to: to.card, points });
    for (const [x] of points) [bundle.left, bundle.right] = [Math.min(bundle.left, x), Math.max(bundle.right, x)];
  };
  for (const target of targets) add(sources[0], target);
  for (const source of sources.slice(1)) add(source, targets[0]);
  return bundle;
}

function bridgeOf([from, to]: [Card, Card]): Bundle {
  const [left, right] = [Math.min(from.x, to.x) + CARD.width, Math.max(from.x, to.x)];
  const points = (from.x < to.x ? [left, right] : [right, left]).map((x): Point => [x, from.y + CARD.height / 2]);
  return { kind: 'link', arrows: [{ from, to, points }], left, right };
}

function riserX({ card, riser: { corridor, track, among } }: Pin): number {
  if (corridor === MIDDLE) return card.x + CARD.width / 2 + track * pitch(among, 16, CARD.width - 20);
  const away = CLEAR + (among - 1 - track) * gutterPitch(among);
  return corridor === LEFT ? card.x - away : card.x + CARD.width + away;
}

/** From the card's edge to its riser. */
function leadOf(pin: Pin, level: number): Point[] {
  const { card, riser, place, side } = pin;
  if (riser.corridor === MIDDLE) return [[riserX(pin), level > card.y ? card.y + CARD.height : card.y]];
  const offset = side.bridged
    ? 10 + place * pitch(side.pins, 8, 12)
    : (place - (side.pins - 1) / 2) * pitch(side.pins, 11, CARD.height - 16);
  const y = card.y + CARD.height / 2 + offset;
  return [
    [riser.corridor === LEFT ? card.x : card.x + CARD.width, y],
    [riserX(pin), y],
  ];
}
