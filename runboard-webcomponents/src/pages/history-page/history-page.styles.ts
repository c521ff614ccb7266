import { css } from 'lit';

export const styles = css`
  .tab-bar {
    align-items: end;
    border-bottom: 1px solid var(--_border);
  }

  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(10px, 2.5cqi, 20px);
  }

  .tabs a {
    margin-bottom: -1px;
    padding-block: 8px;
    border-bottom: 2px solid transparent;
    color: var(--_muted);
    white-space: nowrap;
  }

  .tabs a:hover {
    color: var(--_text);
    text-decoration: none;
  }

  .tabs a[aria-current] {
    border-color: var(--_accent);
    color: var(--_text);
    font-weight: 600;
  }

  .count {
    color: var(--_muted);
    font-size: var(--_small);
    font-variant-numeric: tabular-nums;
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
    padding-inline: 6px;
    text-overflow: ellipsis;
  }

  .filter.set {
    border-color: var(--_accent);
    background: var(--_selected);
  }

  .selection .button {
    min-height: 26px;
    padding-inline: 10px;
  }

  .pager .button {
    min-width: 31px;
    padding-inline: 8px;
  }

  .pager .button[aria-current] {
    border-color: var(--_accent);
    background: var(--_selected);
    font-weight: 600;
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

    .pager .row {
      gap: 4px;
    }
  }
`;
