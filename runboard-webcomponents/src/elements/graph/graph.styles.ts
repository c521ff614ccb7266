import { css } from 'lit';
import { NODE } from '../../view/graph-layout';

export const styles = css`
  :host {
    min-height: 240px;
    display: grid;
    background: var(--_surface);
  }

  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .bar {
    gap: 2px;
  }

  .legend {
    margin-inline-end: 8px;
    color: var(--_muted);
    white-space: nowrap;
  }

  .legend::before {
    content: '';
    display: inline-block;
    width: 14px;
    margin-inline-end: 6px;
    border-top: 2.5px solid var(--_accent);
    vertical-align: middle;
  }

  .note {
    padding: 6px var(--_space) 0;
    color: var(--_muted);
    font-size: var(--_small);
  }

  .viewport {
    position: relative;
    flex: 1;
    /* Unlike "hidden", this cannot be scrolled by focusing a node, which would fight the transform. */
    overflow: clip;
    cursor: grab;
  }

  .canvas,
  .edges {
    position: absolute;
    overflow: visible;
    transform-origin: 0 0;
  }

  .apart {
    position: absolute;
    border-top: 1px dashed var(--_muted);
    color: var(--_muted);
    font-size: var(--_small);
  }

  .edge {
    fill: none;
    stroke: var(--_muted);
    marker-end: url(#arrow);
  }

  .edge.critical {
    stroke: var(--_accent);
    stroke-width: 2.25;
    marker-end: url(#critical-arrow);
  }

  #arrow {
    fill: var(--_muted);
  }

  #critical-arrow {
    fill: var(--_accent);
  }

  .node {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 6px;
    width: ${NODE.width}px;
    height: ${NODE.height}px;
    padding: 0 8px;
    border: 1px solid var(--_tone);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: var(--_small);
    line-height: 1.2;
    text-align: start;
    cursor: pointer;
  }

  .name {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .node.quiet {
    border-color: var(--_border);
  }

  .node[aria-pressed='true'] {
    border-color: var(--_tone);
    background: var(--_selected);
    box-shadow: 0 0 0 1px var(--_tone);
  }
`;
