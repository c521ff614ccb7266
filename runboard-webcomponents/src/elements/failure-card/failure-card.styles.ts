import { css } from 'lit';

export const styles = css`
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: var(--_space);
    background: color-mix(in srgb, var(--_fail) 7%, var(--_surface));
    overflow-wrap: anywhere;
  }

  .message {
    color: var(--_fail);
    font-weight: 600;
    white-space: pre-wrap;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: 8px;
  }

  .sides > div,
  .diff,
  .whole,
  .stack {
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_surface);
  }

  .sides > div,
  .whole,
  .stack {
    padding: 5px 8px;
  }

  dt,
  .key,
  .kind,
  summary {
    color: var(--_muted);
    font-size: var(--_small);
  }

  .diff {
    overflow: hidden;
  }

  .key {
    padding: 4px 8px;
    border-bottom: 1px solid var(--_border);
  }

  .diff pre {
    position: relative;
    min-height: 1.55em;
    padding-inline: 22px 8px;
  }

  .diff :is(.expected, .actual) {
    background: color-mix(in srgb, var(--_tone) 10%, var(--_surface));
  }

  .diff pre::before {
    position: absolute;
    left: 8px;
    color: var(--_tone);
  }

  .diff .expected::before {
    content: '−' / 'expected:';
  }

  .diff .actual::before {
    content: '+' / 'actual:';
  }

  mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--_tone) 30%, var(--_surface));
    color: inherit;
  }

  .stack {
    margin-top: 6px;
    tab-size: 2;
  }

  .frame {
    padding-inline-start: 4ch;
    text-indent: -2ch;
  }

  .own {
    --_tone: color-mix(in srgb, var(--_accent) 45%, var(--_surface));

    font-weight: 600;
  }

  .stack summary {
    padding: 3px 0 3px 14px;
  }

  .whole {
    max-height: 320px;
    margin-top: 6px;
    overflow: auto;
    white-space: pre;
  }
`;
