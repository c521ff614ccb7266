import { css } from 'lit';

export const styles = css`
  dialog.card {
    --_dialog-width: 540px;

    max-height: 88dvh;
    /* Held at the top, so that the frequency stays under the pointer while fields come and go. */
    margin-top: 8dvh;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  .foot {
    flex-wrap: wrap;
    border-top: 1px solid var(--_border);
    border-bottom: 0;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_space);
    padding: 16px;
    overflow: auto;
  }

  fieldset {
    display: grid;
    grid-template-columns: 92px minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .field {
    max-width: 100%;
  }

  .field:disabled,
  .day:disabled {
    cursor: not-allowed;
    opacity: 0.7;
  }

  .inputs {
    grid-column: 1 / -1;
  }

  .hint {
    grid-column: 2;
    font-size: var(--_small);
  }

  .days {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .day {
    width: 44px;
    padding: 0;
    font-weight: 400;
  }

  .choices .button {
    max-width: 100%;
  }

  .caption {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 2px 8px;
    padding: 8px var(--_space);
    border-radius: var(--_radius);
    background: var(--_sunken);
  }

  .caption dt {
    color: var(--_muted);
  }

  .ticks li {
    display: grid;
    grid-template-columns: 124px minmax(0, 1fr);
    gap: 8px;
    padding: 3px 0;
  }

  .ticks .muted + a {
    text-decoration: underline;
  }

  .ticks .time {
    white-space: normal;
  }
`;
