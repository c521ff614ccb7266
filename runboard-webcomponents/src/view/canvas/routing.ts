// Arrows keep to space that no card can take. A net has one trunk, in a channel between two lanes. Each of its cards
// reaches the trunk by a riser: straight from its top or bottom if nothing is in the way, else through the gutter
// beside its stack.
import { LANES, type Card } from './cards';
import type { Grid } from './grid';
import type { Net } from './nets';
import { assignTracks, clusters, type Span } from './tracks';

/** The three corridors of a stack. */
export const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** A vertical line. In a gutter, track 0 is the outermost; in the middle, tracks count from the centre, either way. */
interface Riser extends Span {
  stack: number;
  corridor: number;
  /** How many tracks share its room. */
  among: number;
  pins: number;
  trunk: Span;
}

interface Side {
  pins: number;
  /** A straight arrow to or from the neighbour has its middle. */
  bridged: boolean;
}

export interface Pin {
  card: Card;
  riser: Riser;
  /** The side of the card that it is on, and its place among the pins there. */
  side: Side;
  place: number;
}

export interface Route {
  net: Net;
  trunk: Span;
  sources: Pin[];
  targets: Pin[];
}

interface Routing {
  routes: Route[];
  /** Links between cards that stand side by side, which need no route. */
  bridges: [from: Card, to: Card][];
  /** The number of tracks in each channel. */
  channels: number[];
  /** The number of tracks in each gutter, by {@link corridorOf}. */
  gutters: Map<number, number>;
}

export function corridorOf({ stack, corridor }: { stack: number; corridor: number }): number {
  return 3 * stack + corridor;
}

/** Takes O(n log n) for n ends of arrows. */
export function route(nets: readonly Net[], grid: Grid): Routing {
  const corridors = new Map<number, Riser[]>();
  const sides = [new Map<Card, Side>(), new Map<Card, Side>()] as const;
  const sideOf = (card: Card, gutter: number) =>
    entry(sides[gutter === LEFT ? 0 : 1], card, { pins: 0, bridged: false });
  const trunks: Span[][] = [[], ...LANES.map(() => [])];
  const levels = Math.max(...grid.rows) + 1;

  const bridges: Routing['bridges'] = [];
  const isBridged = ({ kind, sources: [from], targets: [to, another] }: Net) => {
    if (kind !== 'link' || !from || !to || another) return false;
    if (from.lane !== to.lane || from.row !== to.row || Math.abs(from.stack - to.stack) !== 1) return false;
    const [left, right] = from.stack < to.stack ? [from, to] : [to, from];
    sideOf(left, RIGHT).bridged = sideOf(right, LEFT).bridged = true;
    bridges.push([from, to]);
    return true;
  };
  const routed = nets.filter((net) => !isBridged(net));

  const routes = routed.map((net): Route => {
    const trunk = { from: Infinity, to: -Infinity, track: 0 };
    const risers = new Map<number, Riser>();
    const pin = (card: Card, gutter: number): Pin => {
      const place = { stack: card.stack, corridor: seesChannel(card, net, grid) ? MIDDLE : gutter };
      const key = corridorOf(place);
      let riser = risers.get(key);
      if (!riser) {
        riser = { ...place, from: Infinity, to: -Infinity, track: 0, among: 1, pins: 0, trunk };
        risers.set(key, riser);
        entry(corridors, key, []).push(riser);
      }
      // Risers from a card's top and from its bottom do not meet.
      const face = place.corridor === MIDDLE ? (net.channel > card.lane ? 0.25 : -0.25) : 0;
      stretch(riser, card.lane * levels + 1 + card.row + face);
      stretch(trunk, key);
      riser.pins++;
      const side = place.corridor === MIDDLE ? { pins: 0, bridged: false } : sideOf(card, gutter);
      return { card, riser, side, place: side.pins++ };
    };
    const start = net.sources[0]?.stack ?? 0;
    const backwards = withinLane(net) || net.targets.every(({ stack }) => stack < start);
    const sources = net.sources.map((card) => pin(card, backwards || card.foreign ? LEFT : RIGHT));
    const targets = net.targets.map((card) => pin(card, net.kind === 'link' && card.stack < start ? RIGHT : LEFT));
    if (risers.size > 1) {
      for (const riser of risers.values()) stretch(riser, net.channel * levels);
      trunks[net.channel]?.push(trunk);
    }
    return { net, trunk, sources, targets };
  });

  const channels = trunks.map(assignTracks);
  const gutters = new Map<number, number>();
  for (const [key, risers] of corridors) {
    if (key % 3 === MIDDLE) for (const cluster of clusters(risers)) spreadAroundCentre(cluster, key);
    else {
      const count = assignTracks(risers);
      for (const riser of risers) riser.among = count;
      gutters.set(key, count);
    }
  }
  return { routes, bridges, channels, gutters };
}

function withinLane({ kind, sources, targets }: Net): boolean {
  return kind !== 'link' && sources[0]?.lane === targets[0]?.lane;
}

function seesChannel({ lane, row, stack }: Card, net: Net, { filled }: Grid): boolean {
  if (withinLane(net)) return false;
  const counts = filled[stack] ?? [];
  const below = net.channel > lane;
  const between = below ? counts.slice(lane + 1, net.channel) : counts.slice(net.channel, lane);
  return row === (below ? (counts[lane] ?? 0) - 1 : 0) && between.every((count) => count === 0);
}

/** An arrow that goes straight through keeps the centre, and the others stay on the side that they come from. */
function spreadAroundCentre(risers: Riser[], corridor: number): void {
  const side = ({ pins, trunk }: Riser) => (pins > 1 ? 0 : trunk.from < corridor ? -1 : 1);
  risers.sort((a, b) => side(a) - side(b) || side(a) * (b.trunk.track - a.trunk.track));
  const own = risers.findIndex((riser) => side(riser) === 0);
  const centre = own < 0 ? (risers.length - 1) / 2 : own;
  risers.forEach((riser, index) => {
    riser.track = index - centre;
    riser.among = 2 * Math.max(centre, risers.length - 1 - centre) + 1;
  });
}

function stretch(span: Span, to: number): void {
  span.from = Math.min(span.from, to);
  span.to = Math.max(span.to, to);
}

function entry<K, V>(map: Map<K, V>, key: K, initial: V): V {
  const value = map.get(key) ?? initial;
  map.set(key, value);
  return value;
}
