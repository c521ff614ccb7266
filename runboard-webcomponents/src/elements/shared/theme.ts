import { css } from 'lit';

/**
 * Each element reads the public `--rb-*` properties into private ones with their defaults, so it needs no page
 * stylesheet, and a page can set any of them on any ancestor.
 */
export const theme = css`
  :host {
    --_page: var(--rb-page, light-dark(#f5f6f8, #12141a));
    --_surface: var(--rb-surface, light-dark(#ffffff, #1a1d26));
    --_sunken: var(--rb-sunken, light-dark(#f3f4f7, #232733));
    --_border: var(--rb-border, light-dark(#e0e3e9, #2d3240));
    --_text: var(--rb-text, light-dark(#1b2030, #e6e8ee));
    --_muted: var(--rb-muted, light-dark(#596175, #9fa7b9));
    --_accent: var(--rb-accent, light-dark(#3452d4, #8fa3ff));
    --_on-accent: var(--rb-on-accent, light-dark(#ffffff, #12141a));
    --_selected: var(--rb-selected, light-dark(#edf0fe, #262d4b));
    --_pass: var(--rb-pass, light-dark(#167544, #4cc38a));
    --_fail: var(--rb-fail, light-dark(#c0262a, #ff8585));
    --_warn: var(--rb-warn, light-dark(#8a5a00, #e9b44c));
    /* The amber that text needs on white is brown as an area. */
    --_warn-area: var(--rb-warn, light-dark(#c47f00, #e9b44c));
    --_drift: var(--rb-drift, light-dark(#a34d00, #ff9c5b));
    --_hotspot: var(--rb-hotspot, light-dark(#b01e8c, #f58ad9));
    --_font: var(--rb-font, -apple-system, 'Segoe UI', Inter, Roboto, system-ui, sans-serif);
    --_mono: var(--rb-mono, ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace);
    --_size: var(--rb-font-size, 13.5px);
    --_small: calc(var(--_size) * 0.89);
    --_space: var(--rb-space, 12px);
    --_radius: var(--rb-radius, 8px);

    display: block;
    color-scheme: var(--rb-color-scheme, light dark);
    color: var(--_text);
    font: var(--_size) / 1.45 var(--_font);
    /* JUnit's "==>" is not an arrow. */
    font-variant-ligatures: no-contextual;
  }

  :host,
  *,
  ::before {
    box-sizing: border-box;
  }

  /* A mark of direction in a test's text must not turn what stands beside it. */
  * {
    unicode-bidi: isolate;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }

  h1,
  h2,
  h3,
  p,
  pre,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }

  h1 {
    font-size: 1.45em;
  }

  h2,
  h3 {
    font-size: 1em;
    font-weight: 600;
  }

  ul,
  ol {
    list-style: none;
  }

  pre,
  code,
  kbd {
    font: var(--_small) / 1.55 var(--_mono);
  }

  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .pass {
    --_tone: var(--_pass);
  }
  .fail {
    --_tone: var(--_fail);
  }
  .warn {
    --_tone: var(--_warn);
  }
  .drift {
    --_tone: var(--_drift);
  }
  .hotspot {
    --_tone: var(--_hotspot);
  }
  .active {
    --_tone: var(--_accent);
  }
  .quiet {
    --_tone: var(--_muted);
  }

  .toned {
    color: var(--_tone);
  }

  .muted {
    color: var(--_muted);
  }

  .time {
    color: var(--_muted);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .whole {
    white-space: nowrap;
  }

  .cut {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  .icon {
    flex: none;
    width: 14px;
    height: 14px;
    vertical-align: -2px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (prefers-reduced-motion: no-preference) {
    .spinner {
      animation: spin 1s linear infinite;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`;
