import type { Attempt, Edge } from '../generated/records';
import type { TestDetail } from '../model/test-detail';

/** The part of an attempt that the graph draws. */
export interface GraphScope {
  /** Steps that gave or read a value. */
  linked: number[];
  edges: Edge[];
  /** Steps that did neither. */
  loose: number[];
  /** The step whose neighbourhood this is, when the whole is too large to draw. */
  around?: number;
  /** How many steps there are to draw in all. */
  total: number;
}

const WHOLE = { nodes: 200, edges: 400 };
const NEIGHBOURHOOD = { nodes: 30, edges: 90 };
const MOST_LOOSE = 12;

export function graphScope(detail: TestDetail, attempt: Attempt, selected: number | undefined): GraphScope {
  const arrived = ({ from, to }: Edge) => detail.steps.get(from) !== undefined && detail.steps.get(to) !== undefined;
  const edgesAt = (step: number) => [...detail.edgesInto.under(step), ...detail.edgesOutOf.under(step)].filter(arrived);
  const edges = detail.edges.under(attempt.id).filter(arrived);
  const linked = new Set<number>();
  for (const { from, to } of edges) linked.add(from).add(to);

  const allLoose = leaves(detail, attempt.id).filter((id) => !linked.has(id));
  const loose = allLoose.length <= MOST_LOOSE ? allLoose : allLoose.filter((id) => id === selected);
  const total = linked.size + allLoose.length;
  if (linked.size <= WHOLE.nodes && edges.length <= WHOLE.edges) return { linked: [...linked], edges, loose, total };

  const around = [selected, attempt.criticalEnd, edges[0]?.from].find((id) => id !== undefined && linked.has(id));
  const near = new Set(around === undefined ? [] : [around]);
  const between = new Set<Edge>();
  // A Set's iterator visits what is added on the way, which makes this a breadth-first search.
  for (const step of near) {
    for (const edge of edgesAt(step)) {
      if (near.size >= NEIGHBOURHOOD.nodes || between.size >= NEIGHBOURHOOD.edges) break;
      near.add(edge.from).add(edge.to);
      between.add(edge);
    }
  }
  return { linked: [...near].sort((a, b) => a - b), edges: [...between], loose, around, total };
}

/** The steps of the critical path, as the reducer chained them. */
export function criticalSteps(detail: TestDetail, attempt: Attempt): Set<number> {
  const path = new Set<number>();
  let step = detail.steps.get(attempt.criticalEnd);
  for (; step && !path.has(step.id); step = detail.steps.get(step.criticalAfter)) path.add(step.id);
  return path;
}

function leaves(detail: TestDetail, parent: number, found: number[] = []): number[] {
  for (const { id } of detail.steps.under(parent)) {
    if (detail.steps.under(id).length > 0) leaves(detail, id, found);
    else found.push(id);
  }
  return found;
}
