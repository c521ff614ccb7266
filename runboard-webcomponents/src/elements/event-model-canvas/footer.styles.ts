import { css } from 'lit';

export const footerStyles = css`
  .footer {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 6px 8px;
    border-top: 1px solid var(--_border);
  }

  .tool[aria-expanded='true'] {
    background: var(--_sunken);
  }

  .minimap {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 28px;
    margin-inline: 10px;
    padding: 3px 0;
    cursor: ew-resize;
    touch-action: none;
    user-select: none;
  }

  .minimap .bars {
    will-change: opacity;
  }

  .frame {
    position: absolute;
    inset-block: 0;
    box-sizing: content-box;
    min-width: 3px;
    margin-inline-start: -3px;
    padding-inline: 1px;
    border: 2px solid var(--_text);
    border-radius: 4px;
    background: color-mix(in srgb, var(--_surface) 15%, transparent);
  }

  .legend {
    position: absolute;
    bottom: 8px;
    left: 8px;
    display: flex;
    flex-wrap: wrap;
    gap: 12px 24px;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: var(--_space);
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 4px 16px rgb(0 0 0 / 18%);
    font-size: var(--_small);
  }

  .legend li {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 24px;
  }

  .swatch,
  .sample,
  .sign {
    display: grid;
    place-items: center;
    width: 34px;
    height: 19px;
    line-height: 1;
    white-space: nowrap;
  }

  :is(.swatch, .sign) > .icon {
    stroke-width: 1.3;
  }

  .sign kbd {
    font: inherit;
  }

  .sample {
    border-top: 2px solid var(--_area, var(--_tone));
    border-radius: 3px 3px 0 0;
  }
`;
