import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    container-type: inline-size;
    overflow-wrap: anywhere;
  }

  .heading {
    margin-bottom: 2px;
    gap: 8px var(--_space);
  }

  .presence {
    display: inline-flex;
    align-items: center;
    gap: 6px;
  }

  .banner > div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .tests {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 420px;
    /* The list fills the room that there is and scrolls inside it. */
    contain: size;
  }

  .bar {
    flex-wrap: wrap;
    gap: 6px var(--_space);
    padding-block: 6px;
  }

  .bar .field {
    flex: 0 1 300px;
  }

  rb-runner-tests {
    flex: 1;
  }

  @container (width < 700px) {
    .bar .field {
      flex-basis: 100%;
    }
  }
`;

export const testsStyles = css`
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-inline-end: 8px;
  }

  .line[aria-level='1'] {
    box-shadow: 0 -1px var(--_border);
  }

  .line[aria-level='2'] .label {
    --depth: 2;
  }

  .feature,
  .extras {
    display: flex;
    min-width: 0;
  }

  .scope,
  .extras {
    flex-shrink: 10000;
  }

  b {
    font-weight: 600;
  }

  /* A tag that does not fit goes to a second line, which is not shown. */
  .extras {
    flex-wrap: wrap;
    gap: 4px;
    max-height: 20px;
    overflow: hidden;
  }

  .label .time {
    font-size: var(--_small);
  }

  .button {
    min-height: 24px;
    padding: 0 8px;
    font-size: var(--_small);
  }

  .line:not(:hover) .button {
    border-color: transparent;
    background: none;
    color: var(--_muted);
  }

  .button .icon {
    width: 11px;
    height: 11px;
  }

  .inset {
    --depth: 1.3;

    gap: 3px;
  }

  .steps {
    --depth: 0;
  }

  .steps li {
    padding-inline-start: calc(10px + var(--depth) * 16px);
  }

  @container (width < 700px) {
    .extras,
    .scope,
    .label .time {
      display: none;
    }
  }
`;
