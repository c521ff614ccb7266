import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    align-items: center;
    gap: 18px;
    height: 30px;
    color: var(--_muted);
    font-size: var(--_small);
    white-space: nowrap;
  }

  .run,
  .connection {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  .connection {
    flex: none;
  }

  .queue,
  .run a {
    color: inherit;
    font-variant-numeric: tabular-nums;
    line-height: 26px;
  }

  .progress {
    flex: 0 9 90px;
    width: 90px;
    min-width: 30px;
    margin-inline-start: auto;
  }

  .tool {
    margin-inline: -6px;
  }

  [popover] {
    position: absolute;
    inset: auto;
    max-width: min(480px, 100vw - 20px);
    max-height: 60vh;
    margin: 0;
    padding: 6px var(--_space);
    overflow-y: auto;
    box-shadow: 0 4px 16px rgb(0 0 0 / 18%);
    color: var(--_text);
  }

  .connection::before {
    content: '';
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--_tone);
  }
`;
