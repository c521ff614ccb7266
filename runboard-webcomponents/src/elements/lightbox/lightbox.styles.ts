import { css } from 'lit';

export const styles = css`
  :host {
    display: contents;
  }

  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--_page);
    color: inherit;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 16px;
    padding: 8px var(--_space);
    border-bottom: 1px solid var(--_border);
    background: var(--_surface);
  }

  .caption {
    flex: 1 1 280px;
    min-width: 0;
  }

  .controls {
    gap: 2px;
  }

  .place {
    min-width: 6ch;
    text-align: center;
  }

  .back .icon {
    scale: -1 1;
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: var(--_space);
    overflow: auto;
    outline-offset: -2px;
  }

  img {
    max-width: 100%;
    max-height: 100%;
    outline: 1px solid var(--_border);
    cursor: zoom-in;
  }

  .actual {
    place-items: safe center;
  }

  .actual img {
    max-width: none;
    max-height: none;
    cursor: zoom-out;
  }
`;
