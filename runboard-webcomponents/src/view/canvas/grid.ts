import { LANES, type Card } from './cards';

export const CARD = { width: 148, height: 54, gap: 10 };
/** A lane grows to this many rows before a slice grows wider. */
const USUAL_ROWS = 3;

/** Cards on a grid of lanes, rows and stacks, before anything has a size. */
export interface Grid {
  /** For each lane, how many rows it has. */
  rows: number[];
  /** For each stack and lane, how many cards are there. */
  filled: number[][];
  /** For each column, how many stacks it has. */
  stacks: number[];
}

/** Gives each card its column, stack and row. */
export function arrange(columns: readonly (readonly Card[])[]): Grid {
  const cells = columns.map((cards) => LANES.map((_, lane) => cards.filter((card) => card.lane === lane)));
  const rowsFor = (cards: number) => Math.min(cards, Math.max(USUAL_ROWS, Math.ceil(Math.sqrt(cards / 2))));
  const rows = LANES.map((_, lane) =>
    cells.reduce((most, column) => Math.max(most, rowsFor(column[lane]?.length ?? 0)), 1),
  );
  const filled: number[][] = [];
  const stacks = cells.map((lanes, column) => {
    const needed = lanes.map(({ length }, lane) => Math.ceil(length / (rows[lane] ?? 1)));
    const [start, count] = [filled.length, Math.max(1, ...needed)];
    for (let stack = 0; stack < count; stack++) filled.push(LANES.map(() => 0));
    lanes.forEach((cards, lane) => {
      const wide = needed[lane] ?? 1;
      const deep = Math.ceil(cards.length / wide);
      cards.forEach((card, index) => {
        card.column = column;
        card.stack = start + Math.floor((count - wide) / 2) + Math.floor(index / deep);
        card.row = index % deep;
        const counts = filled[card.stack];
        if (counts) counts[lane] = card.row + 1;
      });
    });
    return count;
  });
  return { rows, filled, stacks };
}
