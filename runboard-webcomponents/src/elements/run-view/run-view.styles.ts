import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--_space);
    container-type: inline-size;
  }

  .panes,
  .alone:has(> .stepped) {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--_space);
    min-height: 590px;
    /* The panes fill the room that there is and scroll inside it, however much they hold. */
    contain: size;
  }

  /* The debugger's toolbar takes room, and the values must stay on a laptop's screen. */
  .panes:where(:has(rb-debug-values)) {
    min-height: 400px;
  }

  .scenarios:has(> :nth-child(2)) {
    grid-template-columns: minmax(240px, 22%) minmax(0, 1fr);
  }

  .suite {
    min-height: 420px;
  }

  .suite:has(> :nth-child(2)) {
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
  }

  /* Steps and their details stand one above the other, and need more room than a plain test. */
  .suite:has(> .stepped) {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    min-height: 580px;
  }

  .alone {
    --_output-limit: 70vh;

    outline: none;
  }

  .stepped {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(330px, 36%);
    gap: var(--_space);
  }

  .suite > .stepped {
    grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
  }

  .stepped:has(> rb-debug-values) {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
  }

  .stepped:has(> rb-debug-values) > rb-test-pane {
    grid-row: span 2;
  }

  .plain {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .nothing {
    align-content: start;
  }

  /* The container of these is the tree. */
  @container (width < 640px) {
    .word {
      display: none;
    }
  }

  @container (width < 1040px) {
    .scenarios,
    .alone:has(> .stepped) {
      --_timeline-limit: 60vh;
      --_graph-room: 260px;

      flex: none;
      grid-template-rows: auto;
      min-height: 0;
      contain: none;
    }

    .scenarios > rb-test-tree {
      align-self: start;
      max-height: 80vh;
    }

    .stepped {
      grid-template: auto auto / minmax(0, 1fr);
    }

    .stepped:has(> rb-debug-values) {
      grid-template-rows: none;
    }

    rb-debug-values {
      max-height: 50vh;
    }

    /* A failure's explanation comes before the timeline where both cannot be in sight. */
    .scenarios .stepped > .first {
      grid-row: 1;
    }
  }

  @container (width < 700px) {
    .panes.panes.panes {
      --_timeline-limit: 60vh;

      flex: none;
      grid-template: none / minmax(0, 1fr);
      min-height: 0;
      contain: none;
    }

    .scenarios > rb-test-tree {
      max-height: 222px;
    }

    .suite > rb-test-tree {
      height: 44vh;
    }

    .suite > .stepped {
      grid-template-rows: auto auto;
    }
  }
`;
