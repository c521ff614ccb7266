import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }

  .top {
    gap: 10px var(--_space);
  }

  .top .button {
    margin-block: -4px;
  }

  [popover] a {
    display: block;
    padding-block: 5px;
  }

  /* One row, or two where that is too narrow. Its room is held while its code and its answers are on the way. */
  .decisions {
    display: grid;
    grid-template: 'changes review publish' 28px / minmax(0, auto) minmax(0, auto) minmax(5.2em, max-content);
    column-gap: 8px;
    margin-block: -2px;
  }

  .decisions > .banner {
    grid-column: 1 / -1;
  }

  rb-change-line,
  rb-run-review,
  rb-run-publish {
    display: contents;
  }

  @container (width < 1040px) {
    .decisions.with-review {
      grid-template: 'changes changes' 28px 'review publish' 28px / minmax(0, 1fr) minmax(5.2em, max-content);
    }
  }

  /* Its room is kept from the start, so that nothing moves when it comes. */
  [slot='history'] {
    width: 132px;
    height: 26px;
  }

  rb-change-mark {
    flex: 0 0 8em;
  }

  rb-run-view,
  rb-replay {
    flex: 1;
  }
`;
