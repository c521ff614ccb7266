import { css } from 'lit';
import { CHAPTERS, HEADER } from './scene';

export const headingStyles = css`
  .header {
    position: absolute;
    inset: 0 0 auto;
    height: ${HEADER}px;
    outline: none;
    background: var(--_surface);
  }

  .chapter {
    position: absolute;
    top: 0;
    height: ${CHAPTERS}px;
    padding: 3px 1.5px;
    font-size: 12px;
    font-weight: 600;
    line-height: ${CHAPTERS - 6}px;
  }

  .chapter span {
    display: block;
    height: 100%;
    padding: 0 8px;
    background: color-mix(in srgb, var(--_muted) 16%, var(--_surface));
    clip-path: polygon(0 0, calc(100% - 8px) 0, 100% 50%, calc(100% - 8px) 100%, 0 100%);
  }

  .heading,
  .strip {
    position: absolute;
    top: ${CHAPTERS}px;
    height: ${HEADER - CHAPTERS}px;
  }

  .heading,
  .sample {
    --_tint: color-mix(in srgb, var(--_area, var(--_tone)) 10%, var(--_surface));

    background: var(--_tint);
  }

  .heading {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 7px 9px 4px;
    border-radius: 6px 6px 0 0;
    box-shadow: inset 0 3px var(--_area, var(--_tone));
    clip-path: inset(0 1.5px round 6px 6px 0 0);
    font-size: 13px;
    line-height: 15px;
    cursor: pointer;
  }

  /* Stripes tell drift from the orange of an event, and from a failure. */
  :is(.heading, .sample).drift {
    --_tint: color-mix(in srgb, var(--_area) 17%, var(--_surface));

    background: repeating-linear-gradient(-45deg, var(--_surface) 0 5px, var(--_tint) 5px 10px);
  }

  .heading > * {
    margin-inline-start: var(--_hidden, 0);
  }

  .facts,
  .facts .hotspot {
    display: flex;
    align-items: center;
    gap: 4px;
    font-size: 12px;
    white-space: nowrap;
  }

  .facts .hotspot {
    gap: 2px;
    font-weight: 600;
  }

  .heading.narrow {
    padding-inline: 6px 4px;
    font-size: 11px;
    line-height: 14px;
  }

  .narrow .facts {
    gap: 2px;
    font-size: 10.5px;
  }

  .heading.heading.faded {
    background: var(--_surface);
    box-shadow: inset 0 3px var(--_border);
    color: var(--_muted);
  }

  .heading.found .name {
    align-self: start;
    max-width: calc(100% + 6px);
    translate: -3px;
    padding-inline: 3px;
    border-radius: 3px;
    background: var(--rb-found, #ffe45c);
    color: #171b26;
  }

  .heading.pointed .name,
  .heading.focused .name {
    text-decoration: underline;
  }

  .heading[aria-selected='true'] {
    border: solid var(--_accent);
    border-width: 0 2px;
    padding-inline: 7px;
    clip-path: none;
  }

  .heading.narrow[aria-selected='true'] {
    padding-inline: 4px 2px;
  }

  .header:focus-visible .current {
    outline: 2px solid var(--_text);
    outline-offset: -4px;
  }

  .heading.floating {
    visibility: hidden;
    border-radius: 6px;
    clip-path: none;
    filter: drop-shadow(0 1px 3px rgb(0 0 0 / 35%));
  }

  .heading.floating:is(.pointed, [aria-selected='true']),
  .header:focus-visible .floating.current {
    visibility: visible;
  }

  .heading.floating.pointed {
    z-index: 1;
  }

  .strip {
    padding: 10px 0 4px;
  }
`;
