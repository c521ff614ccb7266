import { css } from 'lit';

export const styles = css`
  :host {
    position: sticky;
    top: 0;
    z-index: 5;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px var(--_space);
  }

  section.paused {
    border-color: var(--_warn);
  }

  .row {
    gap: 6px 8px;
  }

  .go {
    min-width: 8em;
  }

  .where {
    flex: 1 1 300px;
    align-content: center;
    min-width: 0;
    /* Room for a hint, so that the panes below do not jump at each step. */
    min-height: 2.8em;
    padding-inline-start: 6px;
    overflow-wrap: anywhere;
  }

  .where p {
    font-size: var(--_small);
  }

  .foot {
    min-height: 24px;
    font-size: var(--_small);
  }

  button.chip {
    color: var(--_muted);
  }

  button.chip::before {
    content: '● ' / '';
    color: var(--_fail);
  }

  button.chip .icon {
    width: 10px;
    height: 10px;
  }

  .link {
    min-height: 24px;
  }
`;
