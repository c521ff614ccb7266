import { css } from 'lit';
import { dropdownStyles } from '../shared/dropdown';

/** For each element that puts segments on the strip. */
export const segmentStyles = css`
  :host {
    color: var(--_muted);
    font-size: var(--_small);
    white-space: nowrap;
  }

  .tool {
    margin-inline: -6px;
  }

  ${dropdownStyles}

  /* No other colour can be read on the red. What opens from the strip keeps its own. */
  :host([broken]) > :not([popover], rb-strip-runners, rb-build-dialog) {
    --_muted: #fff;
    --_accent: #fff;
    --_pass: #fff;
    --_fail: #fff;
    --_warn: #fff;
    --_warn-area: #fff;
    --_sunken: rgb(0 0 0 / 22%);
    --_border: rgb(255 255 255 / 35%);

    color: #fff;
  }
`;

export const styles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 18px;
    min-height: 30px;
  }

  :host([broken]) {
    background: light-dark(#c0262a, #a11f24);
  }

  @media (width >= 700px) {
    :host {
      flex-wrap: nowrap;
    }
  }

  @media (width < 700px) {
    rb-strip-runners ~ .idle {
      display: none;
    }
  }

  .run,
  .connection {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  .connection {
    flex: none;
  }

  .queue,
  .run a {
    color: inherit;
    font-variant-numeric: tabular-nums;
    line-height: 26px;
  }

  .progress {
    flex: 0 9 90px;
    width: 90px;
    min-width: 30px;
    margin-inline-start: auto;
  }

  .connection::before {
    content: '';
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--_tone);
  }
`;
