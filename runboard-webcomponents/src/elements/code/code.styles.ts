import { css } from 'lit';
import { LINE_HEIGHT } from './line-window';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--_surface);
  }

  .files {
    flex: none;
    gap: 2px;
    padding: 4px var(--_space) 4px 6px;
    border-bottom: 1px solid var(--_border);
    font-size: var(--_small);
  }

  .notices {
    flex: 0 0 auto;
    max-height: 50vh;
    overflow: auto;
    font-size: var(--_small);
  }

  .notices > * {
    margin: 6px var(--_space);
  }

  .notices details > :not(summary) {
    margin-top: 6px;
  }

  .scroller {
    flex: 1 1 auto;
    min-height: ${3 * LINE_HEIGHT}px;
    /* Without a bound, a page that gives the element no height would have every line drawn. */
    max-height: 100vh;
    container-type: inline-size;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .lines {
    width: max(100%, calc(var(--columns) * 1ch + 130px));
    font: var(--_small) / ${LINE_HEIGHT}px var(--_mono);
  }

  .line {
    display: flex;
    height: ${LINE_HEIGHT}px;
    background: var(--_surface);
    white-space: nowrap;
  }

  .line.ran {
    cursor: pointer;
  }

  .line.ran:hover {
    background: var(--_sunken);
  }

  .lines .line[aria-current] {
    background: var(--_selected);
  }

  .lines .line.failing {
    background: color-mix(in srgb, var(--_fail) 9%, var(--_surface));
  }

  .lines .line.paused {
    background: color-mix(in srgb, var(--_warn-area) 12%, var(--_surface));
  }

  .gutter,
  .marks {
    position: sticky;
    display: flex;
    flex: none;
    align-items: center;
    background: inherit;
    user-select: none;
  }

  .gutter {
    left: 0;
    padding-inline: 4px 2px;
  }

  [aria-current] > .gutter {
    box-shadow: inset 2px 0 var(--_accent);
  }

  .marks {
    right: 0;
    gap: 6px;
    margin-inline-start: auto;
    font: var(--_small) / 1.45 var(--_font);
  }

  /* They would cover most of the line. */
  @container (width < 480px) {
    .marks {
      position: static;
    }
  }

  .marks:has(*) {
    padding-inline: 8px var(--_space);
  }

  .marks .toned {
    color: var(--_tone);
  }

  .number {
    min-width: calc(var(--digits) * 1ch + 4px);
    color: var(--_muted);
    text-align: end;
  }

  .mark {
    display: grid;
    place-items: center;
    width: 24px;
    height: ${LINE_HEIGHT}px;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
    cursor: inherit;
  }

  .line code {
    font: inherit;
    white-space: pre;
    tab-size: 4;
  }

  .absent {
    font-family: var(--_font);
  }

  .absent a {
    margin-inline-end: 6px;
    text-decoration: underline;
  }

  .gap {
    padding-inline: var(--_space);
    color: var(--_muted);
    user-select: none;
  }

  .under {
    position: sticky;
    left: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: min(100cqw, 820px);
    padding: 6px var(--_space) 8px min(56px, 5cqw);
    font: var(--_size) / 1.45 var(--_font);
  }

  .visits {
    gap: 6px;
    font-size: var(--_small);
  }

  .visits .field {
    width: 72px;
    height: 26px;
  }

  .is-comment {
    color: var(--_muted);
    font-style: italic;
  }

  .is-keyword {
    color: light-dark(#7a35b8, #c9a2ff);
  }

  .is-string {
    color: light-dark(#0b6470, #7fd0d8);
  }

  .is-number {
    color: var(--_drift);
  }
`;
