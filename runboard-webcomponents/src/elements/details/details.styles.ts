import { css } from 'lit';

export const styles = css`
  .bar h2 {
    padding-block: 4px;
  }

  .actions {
    padding: 10px var(--_space);
    border-top: 1px solid var(--_border);
  }

  h3.file {
    letter-spacing: 0;
    text-transform: none;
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
