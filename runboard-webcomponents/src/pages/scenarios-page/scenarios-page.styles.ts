import { css } from 'lit';

export const styles = css`
  .bar {
    padding: 8px 16px;
  }

  .bar h2 {
    font-size: 1.1em;
    overflow-wrap: anywhere;
  }

  .bar h2 a:not(:hover) {
    color: inherit;
  }

  .bar h2 a::after {
    margin-inline-start: 6px;
    color: var(--_accent);
    content: '›' / '';
  }

  .buttons {
    gap: 4px;
    margin-inline-start: auto;
  }

  /* Run is the last of a row's buttons, and the only one that stands out. */
  .buttons .button:not(:last-child, :hover) {
    border-color: transparent;
    background: none;
    color: var(--_muted);
  }

  .collections ul {
    padding: 6px 16px;
  }

  .collections li {
    gap: 4px 10px;
    padding-block: 4px;
    overflow-wrap: anywhere;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--_space);
    padding: 10px 16px;
    overflow-wrap: anywhere;
    /* Of hundreds, only those near the screen are laid out. */
    content-visibility: auto;
    contain-intrinsic-block-size: auto 44px;
  }

  .entry + .entry {
    border-top: 1px solid var(--_border);
  }

  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  summary {
    width: fit-content;
    font-size: var(--_small);
  }

  .breakpoints {
    font-size: var(--_small);
  }

  @container (width < 700px) {
    .bar {
      flex-wrap: wrap;
    }

    .entry {
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
    }

    .bar,
    .collections ul,
    .entry {
      padding-inline: var(--_space);
    }
  }
`;
