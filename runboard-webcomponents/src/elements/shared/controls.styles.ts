import { css } from 'lit';

/** Buttons, fields, chips, cards and messages. */
export const controls = css`
  a,
  .link {
    padding: 0;
    border: 0;
    background: none;
    color: var(--_accent);
    font: inherit;
    text-align: start;
    text-decoration: none;
    cursor: pointer;
  }

  a:hover,
  p a,
  .link:hover {
    text-decoration: underline;
  }

  .button,
  .tool {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    border-radius: calc(var(--_radius) - 2px);
    font: inherit;
    white-space: nowrap;
    cursor: pointer;
  }

  .button {
    min-height: 31px;
    padding: 0 var(--_space);
    border: 1px solid var(--_border);
    background: var(--_surface);
    color: var(--_text);
    font-weight: 500;
  }

  /* Beside a breadcrumb, in a card's bar, or in a line of text. */
  .compact .button {
    min-height: 26px;
    padding-inline: 10px;
  }

  .button:hover {
    border-color: var(--_muted);
    text-decoration: none;
  }

  .button.primary {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .button:is([aria-pressed='true'], [aria-current], :has(:checked)) {
    border-color: var(--_accent);
    background: var(--_selected);
    color: var(--_accent);
  }

  .button[aria-disabled='true'] {
    border-color: var(--_border);
    background: var(--_sunken);
    color: var(--_muted);
    cursor: not-allowed;
  }

  .tool {
    min-width: 26px;
    height: 26px;
    padding: 0 6px;
    border: 0;
    background: none;
    color: var(--_muted);
  }

  .tool:hover {
    background: var(--_sunken);
  }

  .tool[aria-pressed='true'] {
    background: var(--_selected);
    color: var(--_accent);
    font-weight: 600;
  }

  .field {
    min-width: 0;
    height: 31px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_surface);
    color: var(--_text);
    font: inherit;
  }

  /* The browser's own arrow touches the border. */
  @media (forced-colors: none) {
    select.field {
      padding-right: 26px;
      appearance: none;
      background-image: conic-gradient(from -45deg at bottom, var(--_muted) 90deg, #0000 0);
      background-position: right 10px center;
      background-repeat: no-repeat;
      background-size: 8px 4px;
      text-overflow: ellipsis;
    }
  }

  ::placeholder {
    color: var(--_muted);
  }

  .option {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    color: var(--_muted);
    accent-color: var(--_accent);
    white-space: nowrap;
  }

  summary {
    color: var(--_muted);
    cursor: pointer;
  }

  .chip {
    max-width: 100%;
    padding: 0 8px;
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: 99px;
    color: var(--_muted);
    font-size: var(--_small);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  :is(a, button).chip {
    background: none;
    color: var(--_accent);
    font-family: inherit;
    line-height: 22px;
    cursor: pointer;
  }

  .chip.toned {
    border-color: color-mix(in srgb, var(--_tone) 45%, transparent);
    color: var(--_tone);
  }

  .shots {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    padding: 4px 5px;
    border: 0;
    background: none;
    color: var(--_accent);
    font: inherit;
    font-size: var(--_small);
    cursor: zoom-in;
  }

  .card {
    min-width: 0;
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px var(--_space);
    border-bottom: 1px solid var(--_border);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }

  .push {
    margin-inline-start: auto;
  }

  .banner {
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 8px var(--_space);
    border: 1px solid color-mix(in srgb, var(--_tone) 30%, var(--_surface));
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone) 8%, var(--_surface));
    overflow-wrap: anywhere;
  }

  .banner > .icon {
    color: var(--_tone);
    translate: 0 2px;
  }

  .banner .command {
    margin-top: 6px;
  }

  .banner .command code {
    padding: 4px 10px;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_surface);
    user-select: all;
  }

  .state {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: calc(3 * var(--_space)) var(--_space);
    color: var(--_muted);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .state :is(h1, h2) {
    color: var(--_text);
    font-size: 1.15em;
  }

  /* Most waits are over before this shows, so nothing flashes. */
  .loading {
    animation: wait 0.3s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }

  .progress {
    display: flex;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--_border);
  }

  .progress > * {
    background: var(--_tone);
  }

  .progress > .warn {
    background: var(--_warn-area);
  }
`;
