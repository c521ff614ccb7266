import { css } from 'lit';
import { ROW_HEIGHT } from '../shared/virtual-tree.styles';

export const styles = css`
  :host {
    container-type: inline-size;
  }

  .scroller {
    --track: 36cqw;
  }

  .line,
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto var(--track);
    align-items: center;
    padding-inline-end: var(--_space);
  }

  .head {
    position: sticky;
    top: 0;
    z-index: 2;
    height: ${ROW_HEIGHT}px;
    padding-inline-start: var(--_space);
    background: var(--_surface);
    color: var(--_muted);
    font-size: var(--_small);
  }

  .rows {
    margin-bottom: 6px;
  }

  .label {
    overflow: hidden;
  }

  /* It takes only the room that the step's name leaves. */
  .label .chip {
    flex: 1 0 0;
    min-width: 2.5em;
    max-width: max-content;
  }

  .line > .time {
    padding-inline-end: 8px;
  }

  .track {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: center;
    height: 100%;
  }

  .tick {
    position: absolute;
    white-space: nowrap;
  }

  .grid {
    position: absolute;
    inset: 0 var(--_space) 0 auto;
    width: var(--track);
    pointer-events: none;
  }

  .grid > * {
    position: absolute;
    inset-block: 0;
    border-inline-start: 1px solid var(--_border);
  }

  .span {
    position: absolute;
    min-width: 3px;
    height: 12px;
    border-radius: 3px;
    background: var(--_tone);
    forced-color-adjust: none;
  }

  .span.parent {
    height: 4px;
  }

  .point {
    position: absolute;
    width: 2px;
    height: 6px;
    border-radius: 1px;
    background: var(--_surface);
  }

  .why {
    padding-inline-start: 6px;
  }

  .chip.interim {
    flex: 0 1 auto;
    border-color: var(--_accent);
    color: var(--_accent);
  }

  @container (width < 480px) {
    .scroller {
      --track: 24cqw;
    }

    .chip:not(.interim),
    .tick:nth-child(n + 3) {
      display: none;
    }
  }
`;
