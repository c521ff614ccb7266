import { css } from 'lit';

export const styles = css`
  .panel {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: var(--_space) calc(2 * var(--_space));
    padding: var(--_space);
  }

  form,
  section,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    max-width: 760px;
  }

  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 4px;
    padding: 0;
  }

  legend,
  .entry {
    font-weight: 500;
  }

  .entry {
    display: grid;
    gap: 4px;
  }

  .entry input {
    max-width: 280px;
  }

  .field {
    font-weight: 400;
  }

  textarea.field {
    height: auto;
    padding-block: 6px;
    resize: vertical;
  }

  .choice {
    accent-color: var(--_accent);
  }

  .choice input {
    margin: 0;
  }

  ol {
    max-height: 320px;
    overflow-y: auto;
  }

  li {
    padding-left: 10px;
    border-left: 2px solid var(--_border);
  }

  li[aria-current] {
    border-color: var(--_accent);
  }

  li p {
    overflow-wrap: anywhere;
  }

  .note {
    white-space: pre-wrap;
  }
`;
