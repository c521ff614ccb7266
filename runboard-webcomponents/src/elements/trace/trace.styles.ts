import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
  }

  .rows {
    margin-block: 4px 6px;
  }

  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(34%) 4.6em;
    align-items: center;
    padding-inline-end: var(--_space);
    /* A double click opens the code. */
    user-select: none;
  }

  .label {
    overflow: hidden;
  }

  .summary {
    flex-shrink: 4;
    font-size: var(--_small);
  }

  .summary:empty {
    display: none;
  }

  .label code {
    font-weight: 600;
  }

  .place {
    display: flex;
    min-width: 0;
    font: var(--_small) var(--_mono);
  }

  .line > .time {
    text-align: end;
  }

  rb-failure-card {
    min-width: 0;
  }

  .failed-at {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
  }

  @container (width < 480px) {
    .line {
      grid-template-columns: minmax(0, 1fr) fit-content(26%) 3.8em;
    }

    .label {
      padding-inline-start: calc(8px + min(var(--depth), 8) * 9px);
    }
  }
`;
