import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--_surface);
  }

  section {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }

  .bar {
    flex-wrap: wrap;
    row-gap: 2px;
  }

  h1,
  h2 {
    padding-block: 4px;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: 1.25em;
  }

  .attempts,
  .switcher {
    gap: 2px;
  }

  .about {
    font-size: var(--_small);
  }

  .about,
  .banner {
    flex: none;
    margin: 8px var(--_space) 0;
    overflow-wrap: anywhere;
  }

  section > :is(.about, .banner):nth-last-child(1 of :not(.unseen)) {
    margin-bottom: 8px;
  }

  /* The whole of a long message is in the details. */
  .banner:not([role='alert']) > div {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  .views {
    flex: none;
    padding: 4px calc(var(--_space) - 6px);
    border-bottom: 1px solid var(--_border);
  }

  .views .tool {
    padding-inline: 8px;
  }

  /* A view other than the timeline has the pane to itself. */
  .view {
    flex: 1 1 auto;
    min-height: 120px;
    max-height: var(--_timeline-limit, none);
  }

  rb-timeline {
    flex: 0 1 auto;
    min-height: 66px;
    max-height: var(--_timeline-limit, none);
  }

  rb-log {
    flex: 0 0 var(--_graph-room, max(38%, 160px));
    margin-top: auto;
    border-top: 1px solid var(--_border);
  }

  rb-graph {
    flex: 1 0 var(--_graph-room, 190px);
    min-height: 0;
    border-top: 1px solid var(--_border);
  }
`;
