import { css } from 'lit';
import { CARD } from '../../view/canvas/grid';

export const cardStyles = css`
  .trigger {
    --_fill: var(--rb-trigger, light-dark(#ffffff, #e9ebf0));
  }
  .command {
    --_fill: var(--rb-command, light-dark(#a9d3ff, #7fb4ee));
  }
  .event {
    --_fill: var(--rb-event, light-dark(#ffc078, #f0a95a));
  }
  .readModel {
    --_fill: var(--rb-read-model, light-dark(#b5e8a5, #8fcd85));
  }
  .processor {
    --_fill: var(--rb-processor, light-dark(#e4e0f5, #c2bbe0));
  }
  .external {
    --_fill: var(--rb-external, light-dark(#fbd5e5, #e3aec5));
  }
  .aggregate {
    --_fill: var(--rb-aggregate, light-dark(#fff0a8, #e3d381));
  }
  .error {
    --_fill: color-mix(in srgb, var(--_fail) 10%, var(--_surface));
  }

  :is(.note-card, .swatch, .lane, .patches path) {
    --_edge: color-mix(in oklab, var(--_fill) 76%, #000);
  }

  .column,
  .note-card {
    position: absolute;
  }

  .note-card,
  .swatch {
    border: 1px solid var(--_edge);
    border-radius: 4px;
    background: var(--_fill);
    color: var(--rb-on-card, #171b26);
  }

  .note-card {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    width: ${CARD.width}px;
    height: ${CARD.height}px;
    padding: 0 7px;
    box-shadow: 0 1px 0 rgb(0 0 0 / 10%);
    font-size: 13px;
    line-height: 15px;
    text-align: center;
    cursor: pointer;
  }

  .note-card:hover {
    outline: 2px solid var(--_accent);
  }

  .words {
    display: grid;
    gap: 2px;
    min-width: 0;
  }

  .name {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 600;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .note-card .name:only-child {
    -webkit-line-clamp: 3;
  }

  .small {
    font-size: 11px;
    line-height: 14px;
  }

  .small .icon {
    width: 11px;
    height: 11px;
    margin-inline-end: 3px;
    vertical-align: -1.5px;
    stroke-width: 1.4;
  }

  .note-card > .icon {
    width: 20px;
    height: 20px;
    stroke-width: 1.2;
  }

  .note-card.trigger {
    border-top-width: 5px;
  }

  .note-card.processor {
    border-radius: 16px;
  }

  :is(.note-card, .swatch):is(.foreign, .error) {
    color: var(--_text);
    box-shadow: none;
  }

  :is(.note-card, .swatch).foreign {
    border: 1.5px dashed var(--_edge);
    background: color-mix(in srgb, var(--_fill) 24%, var(--_surface));
  }

  :is(.note-card, .swatch, path).error {
    --_edge: var(--_fail);
  }

  .disputed {
    position: absolute;
    top: -8px;
    right: -8px;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--_hotspot);
    color: var(--_surface);
  }

  .midway .note-card {
    padding: 0 3px;
    font-size: 19px;
    line-height: 21px;
  }

  .midway .note-card .name {
    font-weight: 500;
    -webkit-line-clamp: 2;
  }

  .midway .small {
    display: none;
  }

  /* Colour goes, and the words stay readable. */
  .faded .note-card.note-card {
    border-color: var(--_border);
    background: var(--_surface);
    color: var(--_muted);
    box-shadow: none;
  }

  .faded .name {
    font-weight: 400;
  }

  .patches path {
    fill: color-mix(in oklab, var(--_fill) 65%, var(--_edge));
  }

  .patches .trigger {
    fill: light-dark(var(--_edge), var(--_fill));
  }

  .patches .faded {
    fill: var(--_border);
  }
`;
