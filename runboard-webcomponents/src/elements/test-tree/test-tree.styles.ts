import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
  }

  .bar {
    flex-wrap: wrap;
    gap: 2px;
    padding-inline: 6px;
  }

  .field {
    flex: 1 1 90px;
    width: 0;
    padding-inline: 6px;
    border-color: transparent;
  }

  .found {
    padding-inline: 6px;
  }

  .label {
    padding-inline-end: var(--_space);
  }

  .group {
    font-weight: 500;
  }

  .words {
    display: flex;
    flex: 1;
    align-items: baseline;
    column-gap: var(--_space);
    min-width: 0;
  }

  .name:not(:last-child) {
    flex: none;
    max-width: 60%;
  }

  .message {
    overflow: hidden;
    font-size: var(--_small);
    text-overflow: ellipsis;
  }

  .lesser {
    margin-inline-end: 8px;
    font-size: var(--_small);
  }

  .zoom {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 100%;
    color: var(--_muted);
  }

  .zoom:hover {
    color: var(--_accent);
  }

  .run {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    height: 100%;
    margin-inline-start: auto;
    padding-inline: 4px;
    color: var(--_accent);
    font-size: var(--_small);
  }

  .run:hover {
    text-decoration: underline;
  }

  .run .icon {
    width: 11px;
    height: 11px;
  }

  .line:not(:hover, .current) .run {
    display: none;
  }

  .line:is(:hover, .current) .run + .push {
    margin-inline-start: 0;
  }

  .banner {
    flex: none;
    margin: 6px;
  }

  @media (hover: hover) {
    .line:not(:hover, .current) .zoom {
      display: none;
    }
  }

  @container (width < 520px) {
    .words {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }

    .name:not(:last-child) {
      max-width: none;
      line-height: 16px;
    }

    .message {
      font-size: calc(var(--_size) * 0.8);
      line-height: 13px;
    }

    .label {
      padding-inline-start: calc(var(--_space) + min(var(--depth), 8) * 12px);
    }

    .found,
    .lesser {
      display: none;
    }

    .verdict {
      font-size: 0;
    }
  }
`;
