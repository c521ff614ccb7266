import { css } from 'lit';

export const styles = css`
  :host {
    --_gutter: clamp(10px, 2.5vw, 20px);

    display: flex;
    flex-direction: column;
    background: var(--_page);
  }

  .top,
  rb-status-strip {
    padding-inline: var(--_gutter);
    border-bottom: 1px solid var(--_border);
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--_gutter);
    height: 46px;
    background: var(--_surface);
  }

  .brand {
    font-size: 1.15em;
    font-weight: 700;
  }

  .top nav {
    display: flex;
    align-self: stretch;
    gap: var(--_gutter);
  }

  .top nav a {
    display: flex;
    align-items: center;
    margin-bottom: -1px;
    border-block: 2px solid transparent;
    color: var(--_muted);
    white-space: nowrap;
  }

  .top nav a:hover {
    color: var(--_text);
    text-decoration: none;
  }

  .top nav a[aria-current] {
    border-bottom-color: var(--_accent);
    color: var(--_text);
    font-weight: 600;
  }

  .top nav.boards {
    flex: 0 1 auto;
    order: 0;
    gap: var(--_space);
    min-width: 0;
    overflow: auto hidden;
    scrollbar-width: thin;
  }

  .boards a {
    gap: 3px;
    outline-offset: -2px;
  }

  @media (width < 480px) {
    .top .chip {
      display: none;
    }
  }

  /* The links get a line of their own. */
  @media (width < 600px) {
    .top {
      flex-wrap: wrap;
      row-gap: 0;
      height: auto;
      padding-top: 6px;
    }

    .brand {
      flex: 1;
    }

    .top nav.boards {
      max-width: 40%;
    }

    .top nav {
      flex: 0 0 100%;
      order: 1;
      height: 36px;
    }
  }

  .main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--_space);
    padding: 14px var(--_gutter) var(--_gutter);
    outline: none;
  }

  rb-run-page,
  rb-event-model-page {
    flex: 1;
  }
`;
