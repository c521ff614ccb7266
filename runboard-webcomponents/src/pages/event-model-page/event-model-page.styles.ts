import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 10px;
    container-type: inline-size;
  }

  .heading {
    gap: 8px var(--_space);
  }

  h1 {
    overflow-wrap: anywhere;
  }

  select.field {
    max-width: min(100%, 240px);
  }

  .run {
    flex-wrap: nowrap;
    gap: var(--_space);
    min-height: 31px;
  }

  /* Fixed, since the names of its runs change as they go. */
  .run select.field {
    width: 420px;
    max-width: 100%;
  }

  .opener {
    white-space: nowrap;
  }

  .find {
    position: relative;
    flex-wrap: nowrap;
    width: 260px;
  }

  .find .field {
    flex: 1;
  }

  .find .time:empty {
    position: absolute;
  }

  .counts {
    gap: 2px 14px;
    font-variant-numeric: tabular-nums;
  }

  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--_space);
    min-height: 480px;
    /* The panes fill the room that there is and scroll inside it, however much they hold. */
    contain: size;
  }

  .panes:has(> rb-slice-panel) {
    grid-template-columns: minmax(0, 1fr) clamp(340px, 30%, 460px);
  }

  .panes > .state {
    align-content: center;
  }

  rb-event-model-canvas {
    height: auto;
    min-height: 0;
  }

  /* The counts grow during a run, and would move the canvas if they then wrapped. */
  @container (width < 1380px) {
    .counts {
      width: 100%;
    }
  }

  @container (width < 760px) {
    .run,
    .find {
      width: 100%;
    }

    .run select.field {
      flex: 1;
      width: 0;
    }

    .toolbar > select.field {
      flex: 1;
      width: 0;
    }

    .panes,
    .panes:has(> rb-slice-panel) {
      flex: none;
      grid-template: max(400px, 55vh) / minmax(0, 1fr);
      min-height: 0;
      contain: none;
    }
  }
`;
