import { css } from 'lit';

export const styles = css`
  .starts .button {
    flex: 0 1 auto;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .bar {
    padding-inline-end: 6px;
  }

  .hotspot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  small {
    color: var(--_muted);
    font-size: var(--_small);
  }

  .description,
  .message {
    white-space: pre-line;
  }

  .hotspot > .item > .icon {
    color: var(--_hotspot);
  }

  .claims {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 6px;
  }

  .claim {
    padding: 6px 8px;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_sunken);
    font-size: var(--_small);
  }

  mark,
  .type.undeclared {
    background: color-mix(in srgb, var(--_warn-area) 14%, var(--_surface));
    color: var(--_warn);
    font-weight: 600;
  }

  mark {
    padding: 1px 4px;
    border-radius: 4px;
  }

  :is(mark, .type) .icon {
    width: 11px;
    height: 11px;
    vertical-align: -1px;
  }

  .specification {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: -3px -6px;
    padding: 3px 6px;
    border-radius: calc(var(--_radius) - 2px);
  }

  .specification[aria-current] {
    background: var(--_selected);
    box-shadow: inset 2px 0 var(--_accent);
  }

  .specification > :not(.item) {
    margin-inline-start: 20px;
  }

  /* The whole of a long message is on the test's page. */
  .message {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }

  summary {
    font-size: var(--_small);
  }

  .touched {
    gap: 3px 4px;
  }

  .type {
    padding: 0 6px;
    border-radius: 4px;
    background: var(--_sunken);
    font-size: var(--_small);
  }

  dl {
    display: grid;
    grid-template-columns: 7.5em minmax(0, 1fr);
    gap: 4px 8px;
  }

  dt {
    grid-column: 1;
    color: var(--_muted);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 8px;
  }
`;
