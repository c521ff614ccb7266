import { css } from 'lit';

/** What a test's history and a suite's trends share. */
export const trendStyles = css`
  h1,
  .identity {
    overflow-wrap: anywhere;
  }

  .choices select {
    max-width: 180px;
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(340px, 40%)), 1fr));
    gap: var(--_space);
  }

  .bar {
    flex-wrap: wrap;
    gap: 0 8px;
  }

  .note {
    padding: 8px var(--_space);
    border-top: 1px solid var(--_border);
    color: var(--_muted);
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 6px var(--_space);
    font-weight: 400;
    text-align: start;
    vertical-align: baseline;
  }

  thead th {
    color: var(--_muted);
    font-size: var(--_small);
    font-weight: 600;
  }

  tbody tr {
    border-top: 1px solid var(--_border);
  }

  tr:has([aria-current]) {
    background: var(--_selected);
  }

  .wraps {
    overflow-wrap: anywhere;
  }

  .number {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  td.number {
    white-space: nowrap;
  }

  .streak dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px var(--_space);
    padding: var(--_space);
  }

  .streak dd a {
    text-decoration: underline;
  }

  .streak dt {
    color: var(--_muted);
  }

  .streak .bar {
    padding-block: 6px;
  }

  @container (width < 700px) {
    .wide {
      display: none;
    }

    th,
    td {
      padding-inline: 8px;
    }

    .whole {
      white-space: normal;
    }

    .choices {
      width: 100%;
    }
  }
`;
