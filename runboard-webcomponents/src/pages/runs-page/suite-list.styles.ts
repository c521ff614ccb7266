import { css } from 'lit';

export const styles = css`
  :host {
    --_indent: 72px;
  }

  /* The button that it answers may be far down the list. */
  .banner {
    position: sticky;
    top: 8px;
    z-index: 1;
    margin-bottom: var(--_space);
  }

  .suite {
    content-visibility: auto;
    contain-intrinsic-size: auto 60px;
  }

  .suite + .suite {
    border-top: 1px solid var(--_border);
  }

  .head {
    position: relative;
    display: grid;
    grid-template-columns: 26px 16px minmax(0, 2fr) minmax(0, 3fr) 128px 90px 150px;
    align-items: center;
    gap: 4px 10px;
    min-height: 60px;
    padding: 10px var(--_space) 10px 10px;
  }

  .head > .icon {
    width: 16px;
    height: 16px;
  }

  /* A click beside the links expands the row. */
  .toggle::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .head :is(a, .button, button.chip, [title]) {
    position: relative;
  }

  .head p[title] {
    width: fit-content;
    max-width: 100%;
  }

  .name {
    color: inherit;
    font-weight: 600;
    outline-offset: -2px;
  }

  .when,
  .start {
    text-align: end;
  }

  .when a {
    display: inline-block;
    margin-block: -2px;
    line-height: 24px;
  }

  .history {
    display: flex;
    justify-content: end;
    gap: 2px;
  }

  .history a {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--_surface);
    border-radius: 6px;
    background: var(--_tone);
  }

  .history .warn {
    --_tone: var(--_warn-area);
  }

  .history a:not(.partial) .icon {
    color: var(--_surface);
  }

  .history .partial {
    border: 1px dashed var(--_tone);
    background: none;
  }

  .history .icon {
    width: 12px;
    height: 12px;
    stroke-width: 2.2;
  }

  .hint {
    margin-inline-start: auto;
    font-size: var(--_small);
  }

  .hint code {
    display: block;
    font-size: 0.95em;
    white-space: nowrap;
  }

  .builds {
    gap: 4px;
    margin-top: 2px;
  }

  button.chip {
    font-weight: 600;
  }

  .runners {
    margin-top: -6px;
    padding: 0 var(--_space) 8px var(--_indent);
    font-size: var(--_small);
  }

  .runner {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding-block: 2px;
    overflow-wrap: anywhere;
  }

  .runner > div {
    flex: 1;
    min-width: 0;
  }

  .runner a {
    position: relative;
    display: inline-block;
    line-height: 24px;
  }

  .result .chip,
  .runner .chip {
    display: inline-block;
    vertical-align: middle;
  }

  .live,
  .cards,
  .rest {
    padding: 0 var(--_space) 12px var(--_indent);
  }

  .live {
    gap: 4px var(--_space);
  }

  .which {
    flex: 0 1 320px;
  }

  rb-live-bar {
    flex: 1 1 500px;
    min-width: 0;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: 10px;
  }

  .run {
    display: flex;
    flex-direction: column;
    padding: 8px var(--_space);
  }

  .run > .row {
    gap: 0 8px;
  }

  .exports {
    margin-top: auto;
    padding-top: 6px;
    font-size: var(--_small);
  }

  .exports a {
    line-height: 24px;
  }

  :is(.exports, .live, .runner) .button {
    min-height: 24px;
    padding: 0 8px;
  }

  @container (width < 800px) {
    :host {
      --_indent: var(--_space);
    }

    .head {
      grid-template-columns: 26px 16px minmax(0, 1fr) auto;
    }

    .when {
      grid-area: 1 / 4;
    }

    .result {
      grid-area: 2 / 3 / auto / -1;
    }

    .history {
      grid-area: 3 / 3;
      justify-content: start;
    }

    .start {
      grid-area: 3 / 4;
    }
  }
`;
