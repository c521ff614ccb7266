import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_space);
  }

  .legend {
    gap: 2px var(--_space);
    color: var(--_muted);
    font-size: var(--_small);
  }

  .legend li::before {
    content: '';
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 5px;
    border-radius: 2px;
    background: var(--_edge);
  }

  .bar {
    flex-wrap: wrap;
    padding-inline: 16px;
  }

  .bar h2 {
    font-size: 1.1em;
  }

  .schedule {
    display: grid;
    grid-template-columns: 230px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 2px var(--_space);
    padding: 8px 16px;
    box-shadow: inset 6px 0 var(--_edge);
    overflow-wrap: anywhere;
  }

  .schedule + .schedule {
    border-top: 1px solid var(--_border);
  }

  .schedule .row {
    gap: 2px 8px;
  }

  .when b {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .problem {
    grid-column: 2 / -1;
  }

  @container (width < 700px) {
    .schedule {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .schedule .row,
    .problem {
      grid-column: 1 / -1;
      order: 1;
    }
  }
`;
