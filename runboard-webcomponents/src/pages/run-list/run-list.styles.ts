import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    min-width: 0;
    container-type: inline-size;
  }

  table,
  thead,
  tbody {
    display: block;
    outline: none;
  }

  tr {
    --columns: 112px minmax(0, 5fr) minmax(0, 6fr) minmax(0, 2fr) 84px 92px;

    position: relative;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 2px var(--_space);
    padding: 6px var(--_space);
  }

  .selectable tr {
    grid-template-columns: 20px var(--columns);
  }

  tbody tr {
    border-top: 1px solid var(--_border);
  }

  tbody tr:hover {
    background: var(--_sunken);
  }

  tbody tr.ticked {
    box-shadow: inset 3px 0 var(--_accent);
  }

  th,
  td {
    min-width: 0;
    padding: 0;
    text-align: start;
  }

  th,
  th a {
    color: var(--_muted);
    font-size: var(--_small);
    font-weight: 600;
    white-space: nowrap;
  }

  th a {
    display: inline-block;
    padding-block: 3px;
    font-size: inherit;
  }

  th[aria-sort] a {
    color: var(--_text);
  }

  th[aria-sort='ascending'] a::after {
    content: ' ↑' / '';
  }

  th[aria-sort='descending'] a::after {
    content: ' ↓' / '';
  }

  td.status,
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  td .muted,
  .trends {
    font-size: var(--_small);
  }

  .problem {
    font-size: var(--_small);
    overflow-wrap: anywhere;
  }

  .line {
    align-items: baseline;
  }

  .line .muted {
    flex: 1;
  }

  .trends {
    margin-inline-start: auto;
  }

  .name {
    /* Clear of the link below its end. */
    max-width: calc(100% - 56px);
    color: inherit;
    font-weight: 600;
  }

  /* The whole row is the link, under the few things that do something else. */
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .trends,
  .tick label {
    position: relative;
    z-index: 1;
  }

  .tick label {
    display: flex;
    margin: -12px;
    padding: 12px;
  }

  input {
    width: 15px;
    height: 15px;
    margin: 0;
    accent-color: var(--_accent);
    vertical-align: middle;
  }

  .took,
  .when {
    text-align: end;
  }

  @container (width < 800px) {
    tr,
    .selectable tr {
      display: flex;
      flex-wrap: wrap;
    }

    /* With no columns to head, the headers are shown only if they sort or select. */
    thead:not(:has(a, input)) {
      position: absolute;
      clip-path: inset(50%);
    }

    .selectable tbody tr {
      padding-inline-start: calc(var(--_space) + 27px);
    }

    tbody .tick {
      position: absolute;
      inset: 9px auto auto var(--_space);
    }

    td.status {
      flex: 1;
    }

    td:is(.suite, .result, .standing) {
      flex: 0 0 100%;
      order: 1;
    }

    td.standing {
      display: flex;
      align-items: baseline;
      gap: 8px;
    }

    td.standing p:not(.muted) {
      flex: none;
    }
  }
`;
