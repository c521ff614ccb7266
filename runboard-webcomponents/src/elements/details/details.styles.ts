import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--_surface);
  }

  .panel {
    display: flex;
    flex-direction: column;
  }

  .bar h2 {
    padding-block: 4px;
    overflow-wrap: anywhere;
  }

  .body {
    position: relative;
    min-height: 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .body > * + *,
  .actions {
    border-top: 1px solid var(--_border);
  }

  .part,
  .actions {
    padding: 10px var(--_space);
  }

  .part,
  .part > :is(ul, ol) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  h3 {
    color: var(--_muted);
    font-size: calc(var(--_size) * 0.83);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }

  h3.file {
    letter-spacing: 0;
    text-transform: none;
    font-size: var(--_small);
  }

  .item {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  .item > .icon {
    translate: 0 2px;
  }

  .item > .time {
    font-size: var(--_small);
  }

  .value,
  .source,
  .grid {
    max-height: 260px;
    overflow: auto;
    scrollbar-width: thin;
  }

  .thumbnail {
    display: block;
    max-width: 100%;
    cursor: zoom-in;
  }

  img {
    display: block;
    max-width: 100%;
    max-height: 480px;
    margin-top: 4px;
    border: 1px solid var(--_border);
  }

  .taken {
    color: var(--_accent);
  }

  .source pre {
    display: flex;
    gap: 10px;
    padding-inline: 4px;
    color: var(--_muted);
  }

  .source .number {
    flex: none;
    user-select: none;
  }

  .source [aria-current] {
    border-radius: 3px;
    background: color-mix(in srgb, var(--_tone) 9%, var(--_surface));
    color: var(--_tone);
  }

  .grid {
    position: relative;
    margin-top: 6px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--_small);
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 3px 6px;
    border: 1px solid var(--_border);
    text-align: start;
    vertical-align: top;
  }

  th {
    background: var(--_sunken);
    font-weight: 600;
  }

  td.differs,
  :is(.missing, .extra) td {
    background: color-mix(in srgb, var(--_fail) 8%, var(--_surface));
  }

  .verdict {
    width: 1%;
    white-space: nowrap;
  }
`;
