import { css } from 'lit';
import { HEADER } from './scene';

export const styles = css`
  :host {
    --_rail: 106px;
    --_wire: color-mix(in srgb, var(--_muted) 78%, var(--_surface));

    display: grid;
    min-height: 340px;
    background: var(--_surface);
  }

  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    container-type: inline-size;
  }

  .stage {
    position: relative;
    overflow: clip;
    isolation: isolate;
  }

  .stage > .state {
    position: absolute;
    inset: 0;
    align-content: center;
  }

  .viewport {
    position: absolute;
    inset: 0 0 0 var(--_rail);
    /* Unlike "hidden", this cannot be scrolled, which would fight the camera. */
    overflow: clip;
    contain: strict;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .viewport:active {
    cursor: grabbing;
  }

  .layer {
    position: absolute;
    inset: 0 auto 0 0;
    will-change: translate;
  }

  .world {
    position: absolute;
    transform-origin: 0 0;
  }

  .wash,
  .outline {
    position: absolute;
    top: ${HEADER}px;
    bottom: 0;
  }

  .bars {
    display: block;
    width: 100%;
    height: 100%;
  }

  .bars path {
    fill: var(--_area, var(--_tone));
  }

  /* The amber and the orange that text needs on white are both brown as areas. */
  .warn {
    --_area: var(--rb-warn, light-dark(#dcb01c, #e9cc4c));
  }

  .drift {
    --_area: var(--rb-drift, light-dark(#f57f17, #ff9c5b));
  }

  .bars .faded {
    --_tone: var(--_border);
  }

  .bars .spot {
    --_tone: var(--_hotspot);
  }

  .bars .match {
    --_tone: var(--_accent);
  }

  /* One slice among thousands is thinner than a pixel, and must still show if it needs attention. */
  .dense .bars :is(.fail, .match) {
    stroke: var(--_tone);
    stroke-width: 0.6px;
    vector-effect: non-scaling-stroke;
  }

  .wash .bars path {
    fill-opacity: 0.055;
  }

  .wash .bars :is(.fail, .active, .drift) {
    fill-opacity: 0.09;
  }

  .outline {
    min-width: 2px;
  }

  .outline.pointed {
    background: color-mix(in srgb, var(--_text) 4%, transparent);
  }

  /* Soft, since a hard line would pass for an arrow. */
  .outline.chosen {
    outline: 4px solid color-mix(in srgb, var(--_accent) 30%, transparent);
    outline-offset: -2px;
    clip-path: inset(2px -2px);
  }

  .distant .outline.chosen {
    outline: 1px solid var(--_accent);
    outline-offset: 0;
  }

  .shapes {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
  }

  .wires {
    color: var(--_wire);
    stroke-width: 1.3;
  }

  .wires [data-kind='flow'] {
    color: var(--_muted);
  }

  .wires [data-kind='long'] {
    color: color-mix(in srgb, var(--_muted) 45%, var(--_surface));
  }

  .shapes .faint path {
    color: var(--_border);
  }

  .shapes .bright path {
    color: var(--_accent);
    stroke-width: 2.2;
  }

  .line {
    fill: none;
    stroke: currentColor;
  }

  .line[data-kind='tie'] {
    stroke-dasharray: 3 3;
  }

  .tip {
    fill: currentColor;
  }

  .midway .line {
    stroke-width: 1.9;
  }

  .midway .bright .line {
    stroke-width: 3.4;
  }

  .far .line {
    stroke-width: 0.6;
    vector-effect: non-scaling-stroke;
  }

  .far .bright .line {
    stroke-width: 1.5;
  }

  .lane {
    position: absolute;
    inset-inline: 0;
    overflow: hidden;
    border-bottom: 1px dashed var(--_border);
  }

  .lane .label {
    display: flex;
    align-items: center;
    width: var(--_rail);
    height: 100%;
    padding-inline-start: 10px;
    border-inline-end: 3px solid var(--_edge);
    background: color-mix(in srgb, var(--_fill) 22%, var(--_surface));
    font-size: var(--_small);
    font-weight: 600;
  }

  @container (width < 560px) {
    .stage {
      --_rail: 22px;
    }

    .lane .label {
      justify-content: center;
      padding: 0;
      font-size: 10px;
    }

    .lane .cut {
      max-height: 100%;
      writing-mode: vertical-rl;
      rotate: 180deg;
    }
  }
`;
