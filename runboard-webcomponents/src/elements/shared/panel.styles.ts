import { css } from 'lit';

/** A card with a bar, above a body that scrolls and is made of titled parts. */
export const panelStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--_surface);
    overflow-wrap: anywhere;
  }

  .panel {
    display: flex;
    flex-direction: column;
  }

  .body {
    position: relative;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .body > * + * {
    border-top: 1px solid var(--_border);
  }

  .part {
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
`;
