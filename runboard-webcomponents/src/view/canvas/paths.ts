import type { Arrow, Extent, Point } from './layout';

const BEND = 7;
const HEAD = { length: 7, half: 3.6 };

const at = (x: number, y: number) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** A point some way from one point towards another, which is level with it or straight above or below. */
function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  return [x + Math.sign(toX - x) * distance, y + Math.sign(toY - y) * distance];
}

/** An arrow's line with round corners, as SVG path data. What lies outside `view` is folded onto its edges. */
export function linePath({ points }: Arrow, view: Extent, headed: boolean): string {
  const kept = points.map(([x, y]): Point => [Math.min(view.right, Math.max(view.left, x)), y]);
  return kept
    .map((point, index) => {
      const [before, after] = [kept[index - 1], kept[index + 1]];
      if (!before) return `M${at(...point)}`;
      if (!after) return `L${at(...towards(point, before, headed ? HEAD.length - 1 : 0))}`;
      const reach = ([x, y]: Point) => (Math.abs(x - point[0]) + Math.abs(y - point[1])) / 2;
      const bend = Math.min(BEND, reach(before), reach(after));
      return `L${at(...towards(point, before, bend))}Q${at(...point)} ${at(...towards(point, after, bend))}`;
    })
    .join('');
}

export function headPath({ points }: Arrow, view: Extent): string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip || tip[0] < view.left || tip[0] > view.right) return '';
  const [x, y] = towards(tip, before, HEAD.length);
  const [dx, dy] = x === tip[0] ? [HEAD.half, 0] : [0, HEAD.half];
  return `M${at(...tip)}L${at(x + dx, y + dy)}L${at(x - dx, y - dy)}Z`;
}

export function boxPath(x: number, y: number, width: number, height: number): string {
  return `M${at(x, y)}h${width}v${height}h${-width}Z`;
}

/** One path for all the things of each look, which is far cheaper to draw than a shape for each. */
export function pathsByLook<T>(things: Iterable<T>, look: (thing: T) => string, path: (thing: T) => string) {
  const paths = new Map<string, string>();
  for (const thing of things) {
    const key = look(thing);
    paths.set(key, (paths.get(key) ?? '') + path(thing));
  }
  return [...paths];
}
