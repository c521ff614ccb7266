import { css } from 'lit';

export const formStyles = css`
  :host,
  form,
  fieldset,
  .rung {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: 24px;
    accent-color: var(--_accent);
  }

  .tick input {
    flex: none;
    margin: 0;
  }
`;

export const pickerStyles = css`
  .features {
    max-height: min(340px, 55dvh);
    padding: 4px 8px;
    overflow-y: auto;
  }

  .features ul {
    padding-inline-start: 52px;
  }

  .feature {
    display: flex;
    gap: 6px;
    font-weight: 600;
  }

  .remark {
    margin-inline-start: 4px;
    font-size: var(--_small);
    font-weight: 400;
  }

  [type='search'] {
    flex: 0 1 260px;
  }

  .option {
    max-width: 100%;
  }
`;

export const editorStyles = css`
  :host {
    max-width: 860px;
  }

  form.card {
    gap: 18px;
    padding: calc(1.5 * var(--_space));
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    gap: 4px;
  }

  legend,
  .entry span {
    display: block;
    margin-bottom: 4px;
    padding: 0;
    font-weight: 600;
  }

  .entries {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 24px;
  }

  .entry {
    max-width: 260px;
  }

  .entry.wide {
    flex: 1 1 200px;
    max-width: none;
  }

  .entry input {
    width: 100px;
  }

  .entry.wide input {
    width: 100%;
  }

  [aria-invalid='true'] {
    border-color: var(--_fail);
  }

  .variants {
    gap: 0 16px;
  }

  .rung {
    margin-bottom: 4px;
    padding: var(--_space);
  }

  .moves {
    align-self: end;
  }

  details rb-scenario-picker {
    margin-top: 8px;
  }

  .conflict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .conflict table {
    border-collapse: collapse;
    table-layout: fixed;
    width: 100%;
  }

  .conflict :is(th, td) {
    padding: 4px 8px 4px 0;
    border-top: 1px solid var(--_border);
    text-align: start;
    vertical-align: top;
  }
`;
