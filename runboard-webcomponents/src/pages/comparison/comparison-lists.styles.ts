import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
  }

  .bar {
    flex-wrap: wrap;
    gap: 2px 4px;
  }

  .foot {
    gap: 8px;
    border-top: 1px solid var(--_border);
    border-bottom: 0;
  }

  .about {
    padding: 6px var(--_space);
    border-bottom: 1px solid var(--_border);
    color: var(--_muted);
    overflow-wrap: anywhere;
  }

  .list {
    position: relative;
    max-height: var(--_list-limit, none);
    overflow-y: auto;
    outline: none;
    scrollbar-width: thin;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 13em auto 13em;
    align-items: baseline;
    gap: 2px var(--_space);
    padding: 7px var(--_space);
  }

  li + li {
    border-top: 1px solid var(--_border);
  }

  li.cause {
    grid-template-columns: 8em minmax(0, 1fr);
  }

  .cause code,
  .name {
    overflow-wrap: anywhere;
  }

  .what .row {
    align-items: baseline;
    gap: 0 8px;
  }

  .name {
    font-weight: 500;
  }

  a.side {
    min-height: 24px;
    color: inherit;
  }

  @container (width < 760px) {
    li {
      grid-template-columns: auto auto minmax(0, 1fr);
    }

    .what {
      grid-column: 1 / -1;
    }

    li.cause {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
