import { css } from 'lit';

export const ladderStyles = css`
  .climbers > li + li {
    border-top: 1px solid var(--_border);
  }

  .line {
    position: relative;
    display: grid;
    grid-template-columns: 14px minmax(0, 1fr) minmax(0, 1fr) minmax(0, 4fr);
    align-items: center;
    gap: 4px 8px;
    width: 100%;
    padding: 10px var(--_space);
    border: 0;
    outline-offset: -2px;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }

  button.line:hover {
    background: var(--_sunken);
    cursor: pointer;
  }

  .line .name {
    grid-column: 2;
  }

  .verdict .mark {
    white-space: normal;
  }

  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(80px, 1fr));
    gap: 6px;
  }

  .step {
    display: grid;
    gap: 3px;
    min-width: 0;
    font-size: var(--_small);
  }

  .rungs {
    padding-bottom: 6px;
  }

  .rungs .line {
    padding-block: 6px;
  }

  .rungs .line > :is(.icon, .name) {
    margin-inline-start: 22px;
  }

  .rungs .card,
  .climbers .problem {
    margin: 2px var(--_space) 8px 34px;
  }

  @container (width < 700px) {
    .line {
      grid-template-columns: auto minmax(0, 1fr) fit-content(55%);
    }

    .line > :is(.steps, .facts) {
      grid-column: 2 / -1;
    }

    .rungs .line > .name {
      margin: 0;
    }

    .rungs .card {
      margin-inline: 6px;
    }
  }
`;
