import { html } from 'lit';

const SHORTCUTS: [keys: string[], meaning: string][] = [
  [['/'], 'Search, filter or find a slice'],
  [['n'], 'Next failure'],
  [['p'], 'Previous failure'],
  [['↑', '↓'], 'Move through tests, steps, the graph or the canvas'],
  [['←', '→'], 'Close or open a group; in the graph, follow a value'],
  [['Enter'], 'Open the test’s own page, or the slice'],
  [['i'], 'Open or close a step’s notes, log lines and verdicts'],
  [['c'], 'In Trace, open the row’s line in Code'],
  [['z', 'u'], 'In the tests, zoom into a group, or up out of it'],
  [['Enter', 'Shift Enter'], 'In Find, go to the next or previous slice that matches'],
  [['+', '-', '0'], 'On the canvas, zoom in, zoom out or fit'],
  [['f'], 'On the canvas, focus on the slice and those linked to it'],
  [['Esc'], 'Close the open slice'],
  [['←', '→', 'z'], 'On an image, go to the previous or next one, or see its actual size'],
  [['r'], 'In a run’s or a runner’s tests, run the test or the feature'],
  [['Home', 'End'], 'First or last row'],
  [['c', 'h'], 'In a debug run, continue, or halt before the next step'],
  [['s', 'o'], 'In a debug run, go to the next step, or step over this one'],
  [['b'], 'In a debug run, set or clear the selected step’s breakpoint'],
  [['Shift X'], 'Stop a debug run'],
  [['?'], 'This help'],
];

export function shortcutsDialog() {
  return html`<dialog class="card" aria-labelledby="shortcuts" closedby="any">
    <form class="bar" method="dialog">
      <h2 id="shortcuts">Keyboard shortcuts</h2>
      <button class="tool push">Close</button>
    </form>
    <dl>
      ${SHORTCUTS.map(
        ([keys, meaning]) =>
          html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt>
            <dd>${meaning}</dd>`,
      )}
    </dl>
  </dialog>`;
}

/** The key of a press that is meant for the console: not typing, not a browser command, not elsewhere in the page. */
export function shortcutKey(event: KeyboardEvent, console: Element): string | undefined {
  const path = event.composedPath();
  const [target] = path;
  const typing = target instanceof HTMLInputElement && !['checkbox', 'range'].includes(target.type);
  const ours = target === document.body || path.includes(console);
  return ours && !typing && !event.ctrlKey && !event.metaKey && !event.altKey ? event.key : undefined;
}
