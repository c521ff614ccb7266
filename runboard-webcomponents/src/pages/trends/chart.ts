import { css, html, svg } from 'lit';
import type { Router } from '../../client/router';
import type { Tone } from '../../view/status';

/** One run in a chart. */
export interface Column {
  href: string;
  /** What a pointer over it is told. */
  label: string;
  /** Stacked from the bottom. A line goes through the first. */
  parts: { value: number; tone: Tone }[];
}

export interface Chart {
  title: string;
  /** What the chart says, in words. */
  caption: string;
  shape: 'bars' | 'line';
  /** Oldest first. */
  columns: Column[];
  format: (value: number) => string;
  /** The ends of the axis: 0 and the highest column, unless given. */
  range?: [number, number];
  /** When the first and the last column were. */
  span: [string, string];
}

/** In percent of the height, so that one failure among thousands of passes can be seen. */
const LEAST = 4;
/** A few runs get bars of an ordinary width. */
const FEWEST_SLOTS = 10;

/** The drawing is for the eye and the pointer. Its page has the same runs in a table, for the keyboard too. */
export function chart({ title, caption, shape, columns, format, range, span }: Chart, router: Router) {
  const [low, high] = range ?? [0, Math.max(1, ...columns.map(totalOf))];
  const slot = 100 / Math.max(FEWEST_SLOTS, columns.length);
  const height = (value: number) => ((value - low) / (high - low)) * 100;
  const follow = (event: MouseEvent, href: string) => {
    const route = router.routeAt(href);
    if (!route || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.go(route);
  };
  const dots = columns.map(
    ({ parts: [part] }, at) => part && { ...part, x: (at + 0.5) * slot, y: 100 - height(part.value) },
  );
  const line = shape === 'line' ? dots.filter((dot) => dot !== undefined) : [];
  const mark = (column: Column, at: number) => {
    const dot = dots[at];
    if (shape === 'bars') return bar(column, at * slot, slot, height);
    return dot && svg`<circle class=${dot.tone} cx="${dot.x}%" cy="${dot.y}%" r="3"></circle>`;
  };
  return html`<section class="card chart" aria-label=${title}>
    <div class="row">
      <h2>${title}</h2>
      <p class="muted push">${caption}</p>
    </div>
    <div class="plot time" aria-hidden="true">
      <div class="ends upright"><span>${format(high)}</span><span>${low === 0 ? 0 : format(low)}</span></div>
      <svg>
        ${[0, 50, 100].map((y) => svg`<line class="rule" x1="0" x2="100%" y1="${y}%" y2="${y}%"></line>`)}
        ${line.slice(1).map((to, at) => svg`<line x1="${line[at]?.x}%" y1="${line[at]?.y}%" x2="${to.x}%" y2="${to.y}%"></line>`)}
        ${columns.map(
          (
            column,
            at,
          ) => svg`<a href=${column.href} tabindex="-1" @click=${(event: MouseEvent) => follow(event, column.href)}>
            <title>${column.label}</title>
            <rect class="reach" x="${at * slot}%" width="${slot}%" height="100%"></rect>
            ${mark(column, at)}
          </a>`,
        )}
      </svg>
      <div class="ends across" .style=${`width: ${columns.length * slot}%`}>
        <span>${span[0]}</span><span>${span[1] === span[0] ? '' : span[1]}</span>
      </div>
    </div>
  </section>`;
}

function totalOf({ parts }: Column): number {
  return parts.reduce((sum, { value }) => sum + value, 0);
}

function bar(column: Column, left: number, slot: number, height: (value: number) => number) {
  const parts = column.parts.length > 1 ? column.parts.filter(({ value }) => value > 0) : column.parts;
  const sizes = parts.map(({ value }) => Math.max(LEAST, height(value)));
  // The largest part gives what the small ones have been lent.
  const lent = sizes.reduce((sum, size) => sum + size, 0) - Math.max(LEAST * parts.length, height(totalOf(column)));
  const largest = sizes.indexOf(Math.max(...sizes));
  let top = 100;
  return parts.map(({ tone }, at) => {
    const size = (sizes[at] ?? 0) - (at === largest ? lent : 0);
    top -= size;
    return svg`<rect class=${tone} x="${left + slot * 0.15}%" width="${slot * 0.7}%" y="${top}%" height="${size}%"></rect>`;
  });
}

export const chartStyles = css`
  .chart {
    display: grid;
    align-content: space-between;
    gap: 14px;
    padding: var(--_space);
  }

  .chart .row {
    gap: 0 8px;
  }

  .plot {
    display: grid;
    grid-template: 120px auto / auto minmax(0, 1fr);
    gap: 6px 8px;
    font-size: var(--_small);
  }

  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }

  .upright {
    flex-direction: column;
    min-width: 44px;
    margin-block: -0.7em;
    text-align: end;
  }

  .across {
    grid-column: 2;
    min-width: fit-content;
  }

  .plot svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .plot line {
    stroke: var(--_muted);
    stroke-width: 1.5;
  }

  .plot .rule {
    stroke: var(--_border);
    stroke-width: 1;
  }

  .plot :is(rect, circle) {
    fill: var(--_tone);
  }

  .plot .warn {
    fill: var(--_warn-area);
  }

  /* Passes are the background against which the rest stands out, also for an eye that confuses red and green. */
  .plot rect:is(.pass, .active, .quiet) {
    fill-opacity: 0.5;
  }

  .plot .reach {
    fill: transparent;
  }

  .plot a:hover .reach {
    fill: var(--_selected);
  }
`;
