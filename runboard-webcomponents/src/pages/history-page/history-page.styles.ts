import { css } from 'lit';

export const styles = css`
  .tab-bar {
    align-items: end;
    border-bottom: 1px solid var(--_border);
  }

  .tabs {
    border: 0;
  }

  rb-queue-panel {
    margin-bottom: 6px;
  }

  .filters {
    min-height: 31px;
    scroll-margin-top: 120px;
  }

  .filter {
    max-width: 180px;
    field-sizing: content;
  }

  .filter.set {
    border-color: var(--_accent);
    background-color: var(--_selected);
  }

  @container (width < 700px) {
    .tab-bar {
      flex-wrap: wrap-reverse;
    }

    .tabs {
      flex-basis: 100%;
    }

    rb-queue-panel.push {
      margin: 0;
    }

    .filter {
      flex: 1 1 auto;
    }

    /* Its count has a line to itself from the start. */
    .selection {
      display: grid;
      grid-template: auto minmax(20px, auto) / 1fr 1fr;
      row-gap: 4px;
    }

    .selection .link {
      justify-self: end;
    }
  }
`;
