import { css } from 'lit';

export const ROW_HEIGHT = 30;

export const virtualTreeStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    background: var(--_surface);
  }

  .scroller {
    flex: 1 1 auto;
    min-height: 0;
    /* Without a bound, a page that gives the element no height would have every row drawn. */
    max-height: 100vh;
    overflow: hidden auto;
    overflow-anchor: none;
    outline: none;
    scrollbar-width: thin;
  }

  .rows {
    position: relative;
  }

  .line {
    position: absolute;
    inset-inline: 0;
    height: ${ROW_HEIGHT}px;
    white-space: nowrap;
    cursor: pointer;
  }

  .line:hover:not(:has(> .inset:hover), [aria-selected='true']) {
    background: var(--_sunken);
  }

  .line[aria-selected='true'] {
    background: var(--_selected);
    box-shadow: inset 2px 0 var(--_accent);
  }

  .scroller:focus-visible .current {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }

  .label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: 100%;
    padding-inline: calc(var(--_space) + min(var(--depth), 8) * 16px) 8px;
  }

  .inset {
    position: absolute;
    inset: 100% 0 auto;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 4px var(--_space) 8px calc(var(--_space) + min(min(var(--depth), 8) * 16px + 20px, 8%));
    background: var(--_surface);
    white-space: normal;
    cursor: auto;
    user-select: text;
  }

  .twisty {
    display: grid;
    flex: none;
    place-items: center;
    width: 22px;
    height: 100%;
    margin-inline: -5px;
    color: var(--_muted);
  }
`;
