import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    container-type: inline-size;
  }

  :host([stops-only]) {
    container-type: normal;
  }

  .stops {
    justify-content: end;
  }

  .stops > :empty {
    position: absolute;
  }

  header {
    gap: 6px var(--_space);
    min-height: 42px;
    padding: 6px var(--_space);
  }

  .entry {
    display: grid;
    grid-template-columns: 22px minmax(0, 1fr) auto 110px 26px;
    grid-template-areas: 'place which state since out';
    align-items: center;
    gap: 0 var(--_space);
    padding: 5px var(--_space);
    border-top: 1px solid var(--_border);
  }

  .place {
    grid-area: place;
    text-align: center;
  }

  .which {
    display: flex;
    grid-area: which;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  .which .chip {
    flex: none;
  }

  .standing {
    grid-area: state;
  }

  time {
    grid-area: since;
    text-align: end;
  }

  .out {
    grid-area: out;
  }

  .out[aria-disabled='true'] {
    opacity: 0.5;
    cursor: not-allowed;
  }

  .foot:not(:empty) {
    padding: 6px var(--_space);
    border-top: 1px solid var(--_border);
  }

  @container (width < 700px) {
    .entry {
      grid-template-columns: 22px minmax(0, 1fr) auto 26px;
      grid-template-areas: 'place which which out' '. state since since';
      column-gap: 8px;
    }

    .which {
      flex-wrap: wrap;
      row-gap: 0;
    }

    .which a {
      overflow-wrap: anywhere;
      white-space: normal;
    }

    .standing,
    time {
      font-size: var(--_small);
    }
  }

  .doomed {
    max-height: 40vh;
    padding-block: 4px;
    overflow-y: auto;
  }

  .doomed li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 3px var(--_space);
    overflow-wrap: anywhere;
  }
`;
