import { css } from 'lit';

export const gridStyles = css`
  .grid {
    position: relative;
    overflow-x: auto;
    container-type: inline-size;
  }

  .grid table {
    width: 100%;
    border-spacing: 0;
  }

  .grid :is(th, td) {
    padding: 6px;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .grid tbody :is(th, td) {
    border-top: 1px solid var(--_border);
  }

  .grid thead th {
    padding-inline: 16px;
    color: var(--_muted);
    font-size: var(--_small);
  }

  .grid th:first-child {
    position: sticky;
    z-index: 1;
    left: 0;
    width: 28%;
    min-width: 200px;
    padding-inline: var(--_space);
    background: var(--_surface);
  }

  .grid tbody th {
    font-weight: 500;
  }

  .grid td {
    width: 200px;
    vertical-align: top;
  }

  .grid td.empty {
    padding-inline: 16px;
    vertical-align: middle;
  }

  .cell {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    width: 100%;
    min-width: 160px;
    padding: 6px 9px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) - 2px);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
    scroll-margin-inline-start: 30cqw;
  }

  .cell:is(.flaky, .failing) {
    border-color: var(--_tone);
    background: color-mix(in srgb, var(--_tone) 8%, var(--_surface));
  }

  .cell:hover {
    border-color: var(--_muted);
  }

  .cell[aria-expanded='true'] {
    border-color: var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
  }

  .cell .time {
    font-size: var(--_small);
  }

  .rate {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }

  .rate strong {
    font-size: 1.2em;
    font-variant-numeric: tabular-nums;
  }

  .variant {
    display: none;
  }

  .grid .opened td {
    padding: 0;
  }

  /* The runs stay in view however far the columns are scrolled. */
  .grid .runs {
    position: sticky;
    left: 0;
    width: 100cqw;
  }

  .runs > .bar {
    background: var(--_sunken);
  }

  /* With no room for columns, each cell names its variant. */
  @container (width < 560px) {
    .grid :is(table, tbody, .opened, .opened td) {
      display: block;
    }

    .grid :is(thead, td.empty) {
      display: none;
    }

    .grid tr:not(.opened) {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .grid tbody th:first-child {
      grid-column: 1 / -1;
      width: auto;
    }

    .grid tr:first-child th,
    .grid tbody td {
      width: auto;
      border: 0;
    }

    .cell {
      min-width: 0;
    }

    .variant {
      display: block;
    }
  }
`;
