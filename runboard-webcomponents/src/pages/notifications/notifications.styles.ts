import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    display: flex;
  }

  .count {
    position: absolute;
    top: -3px;
    left: 14px;
    min-width: 15px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 10px;
    font-weight: 700;
    line-height: 15px;
  }

  [popover],
  .toasts {
    width: min(360px, 100vw - 20px);
  }

  [popover],
  .toasts li {
    box-shadow: 0 4px 16px rgb(0 0 0 / 18%);
  }

  [popover] {
    position: absolute;
    margin: 0;
    padding: 0;
    color: inherit;
  }

  [popover] ul {
    max-height: 50vh;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 8px var(--_space);
  }

  [popover] li + li,
  .choice {
    border-top: 1px solid var(--_border);
  }

  li > .icon {
    margin-top: 3px;
  }

  li > div {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  li p,
  li .time {
    font-size: var(--_small);
  }

  [popover] > p,
  .choice {
    padding: 10px var(--_space);
  }

  .option {
    white-space: normal;
  }

  /* Only a toast's link and button take a click; what lies below the rest stays in reach. */
  .toasts {
    position: fixed;
    right: 10px;
    bottom: 10px;
    z-index: 10;
    display: grid;
    gap: 8px;
    pointer-events: none;
  }

  .toasts.embedded {
    position: absolute;
    inset: 100% 0 auto auto;
  }

  .toasts :is(a, button) {
    pointer-events: auto;
  }
`;
