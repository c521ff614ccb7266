import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Edge } from '../generated/records';
import type { GraphScope } from './graph-scope';

export const NODE = { width: 156, height: 36 };
const GAP = { x: 40, y: 14 };
const CAPTION_HEIGHT = 22;

export interface Point {
  x: number;
  y: number;
}

export interface GraphLayout {
  /** The centre of each step's box, column by column. */
  nodes: Map<number, Point>;
  /** Each edge with its SVG path. */
  edges: { edge: Edge; path: string }[];
  /** Where the caption that sets the loose steps apart begins; absent unless there are both kinds. */
  looseTop: number | undefined;
  width: number;
  height: number;
}

/** Lays linked steps out from left to right, and loose ones in rows beneath them. */
export function layOut({ linked, edges, loose }: GraphScope): GraphLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', ranksep: GAP.x, nodesep: GAP.y, edgesep: 8 });
  for (const id of linked) graph.setNode(String(id), { ...NODE });
  for (const { from, to } of edges) graph.setEdge(String(from), String(to), {});
  if (linked.length > 0) layout(graph);

  if (isUpsideDown(graph, linked)) mirror(graph);

  const centre = (id: number): Point => {
    const { x = 0, y = 0 } = graph.node(String(id));
    return { x, y };
  };
  const placed = linked.map((id) => [id, centre(id)] as const).sort(([, a], [, b]) => a.x - b.x || a.y - b.y);
  const nodes = new Map(placed);
  const { width = 0, height = 0 } = graph.graph();

  const looseTop = linked.length > 0 && loose.length > 0 ? height + GAP.y : undefined;
  const top = looseTop === undefined ? 0 : looseTop + CAPTION_HEIGHT;
  const columns = Math.max(3, Math.round((width + GAP.x) / (NODE.width + GAP.x)));
  loose.forEach((id, at) => {
    nodes.set(id, {
      x: NODE.width / 2 + (at % columns) * (NODE.width + GAP.x),
      y: top + NODE.height / 2 + Math.floor(at / columns) * (NODE.height + GAP.y),
    });
  });

  const centres = [...nodes.values()];
  return {
    nodes,
    looseTop,
    edges: edges.map((edge) => {
      const bends = graph.edge(String(edge.from), String(edge.to)).points ?? [];
      return { edge, path: route(centre(edge.from), bends.slice(1, -1), centre(edge.to)) };
    }),
    width: Math.max(width, ...centres.map(({ x }) => x + NODE.width / 2)),
    height: Math.max(height, ...centres.map(({ y }) => y + NODE.height / 2)),
  };
}

type Dagre = Graph<GraphLabel, NodeLabel, EdgeLabel>;

/** Dagre minds only crossings, and as often as not puts later steps above earlier ones. */
function isUpsideDown(graph: Dagre, steps: number[]): boolean {
  const previous = new Map<number, number>();
  let downwards = 0;
  for (const id of steps.toSorted((a, b) => a - b)) {
    const { x = 0, y = 0 } = graph.node(String(id));
    downwards += Math.sign(y - (previous.get(x) ?? y));
    previous.set(x, y);
  }
  return downwards < 0;
}

function mirror(graph: Dagre): void {
  const { height = 0 } = graph.graph();
  const points = [
    ...graph.nodes().map((id) => graph.node(id)),
    ...graph.edges().flatMap((edge) => graph.edge(edge).points ?? []),
  ];
  for (const point of points) point.y = height - (point.y ?? 0);
}

/** Curves in the gaps between columns, and runs level through the lane that dagre kept free in each column passed. */
function route(from: Point, bends: Point[], to: Point): string {
  const half = NODE.width / 2;
  let path = `M${from.x + half},${from.y}`;
  let last = from;
  // Bends alternate between a gap and a column.
  for (const next of [...bends.filter((_, at) => at % 2 === 1), to]) {
    const middle = (last.x + next.x) / 2;
    path += `C${middle},${last.y} ${middle - 6},${next.y} ${next.x - half - 6},${next.y}`;
    path += `H${next === to ? next.x - half : next.x + half}`;
    last = next;
  }
  return path;
}
