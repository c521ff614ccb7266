import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--_space);
  }

  .controls {
    position: sticky;
    top: 0;
    z-index: 3;
    flex: none;
    padding: 6px 8px;
  }

  /* Fixed widths keep the scrubber still under the pointer as the words change. */
  .primary {
    width: 6.2em;
  }

  .time {
    min-width: 9.5em;
  }

  .speeds {
    gap: 2px;
  }

  input {
    flex: 1 1 200px;
    min-width: 0;
    height: 26px;
    margin: 0;
    accent-color: var(--_accent);
  }

  rb-run-view {
    flex: 1;
  }
`;
