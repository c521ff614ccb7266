import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--_space);
    container-type: inline-size;
  }

  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(240px, 22%) minmax(0, 1fr) minmax(330px, 28%);
    gap: var(--_space);
    min-height: 590px;
    /* The panes fill the room that there is and scroll inside it, however much they hold. */
    contain: size;
  }

  .nothing {
    grid-column: 2 / -1;
    align-content: start;
  }

  @container (width < 1040px) {
    .panes {
      --_timeline-limit: 60vh;
      --_graph-room: 260px;

      flex: none;
      grid-template: auto auto / 240px minmax(0, 1fr);
      min-height: 0;
      contain: none;
    }

    rb-test-tree {
      grid-row: span 2;
      align-self: start;
      max-height: 80vh;
    }

    /* A failure's explanation comes before the timeline where both cannot be in sight. */
    rb-details.first {
      grid-area: 1 / -2;
    }
  }

  @container (width < 700px) {
    .panes {
      grid-template: none / minmax(0, 1fr);
    }

    rb-test-tree {
      grid-row: auto;
      max-height: 222px;
    }

    rb-details.first {
      grid-area: 2 / 1;
    }

    .nothing {
      grid-column: auto;
    }
  }
`;
