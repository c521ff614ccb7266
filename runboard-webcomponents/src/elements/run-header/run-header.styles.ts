import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_space);
    container-type: inline-size;
  }

  .title {
    min-height: 31px;
  }

  .title > .icon {
    width: 20px;
    height: 20px;
  }

  h1 {
    overflow-wrap: anywhere;
  }

  .word {
    font-weight: 600;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 10px;
  }

  .tile {
    padding: 7px var(--_space);
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  .tile:hover {
    border-color: var(--_muted);
  }

  .tile[aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--_selected);
  }

  .tile b {
    margin-inline-end: 3px;
    font-size: 1.45em;
    font-variant-numeric: tabular-nums;
  }

  .chip {
    max-width: min(100%, 56ch);
  }

  @container (width < 860px) {
    .tiles {
      grid-template-columns: minmax(0, 3fr) minmax(0, 3fr) minmax(0, 4fr);
      gap: 6px;
    }

    .tile {
      padding: 4px 8px;
      font-size: var(--_small);
    }

    .option {
      order: 1;
    }

    .title > .push {
      margin-inline-start: 0;
    }
  }
`;
