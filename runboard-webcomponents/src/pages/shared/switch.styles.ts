import { css } from 'lit';

/** A few tools in one frame, of which one is pressed. */
export const switchStyles = css`
  .switch {
    display: inline-flex;
    padding: 2px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_surface);
  }

  .switch .tool {
    min-width: 4.4em;
    height: 25px;
    padding-inline: 10px;
    border-radius: calc(var(--_radius) - 4px);
  }
`;
