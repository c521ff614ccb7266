import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import { BaseElement, baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { dialogBar, dialogStyles } from '../shared/dialog';

type Shortcut = [keys: string[], meaning: string];

/** The keys that work wherever a run is shown. */
const READING: Record<string, Shortcut[]> = {
  'On a page': [
    [['/'], 'Go to its search or filter'],
    [['n', 'p'], 'In a run, the next or previous failure'],
    [['?'], 'This help'],
  ],
  'In the tests and the steps': [
    [['↑', '↓'], 'Previous or next row'],
    [['Home', 'End'], 'First or last row'],
    [['←', '→'], 'Close or open a group'],
    [['Enter'], 'Open the test’s own page'],
    [['z', 'u'], 'Zoom into a group of tests, or up out of it'],
    [['i'], 'Show a step’s notes, log lines and verdicts'],
    [['c'], 'In Trace, open the row’s line in Code'],
  ],
  'In the graph': [
    [['↑', '↓'], 'Previous or next step'],
    [['←', '→'], 'Follow a value'],
  ],
  'On an image': [
    [['←', '→'], 'Previous or next image'],
    [['z'], 'Actual size'],
  ],
};

/** Those that need the application. */
const LIVE: Record<string, Shortcut[]> = {
  'Running and debugging': [
    [['r'], 'In the tests, run the test or the feature'],
    [['c', 'h'], 'Continue, or halt before the next step'],
    [['s', 'o'], 'Go to the next step, or step over this one'],
    [['b'], 'Set or clear the selected step’s breakpoint'],
    [['Shift X'], 'Stop the debug run'],
  ],
  'In the Event Model': [
    [['←', '→'], 'Previous or next slice'],
    [['↑', '↓'], 'Pan up or down'],
    [['Enter', 'Esc'], 'Open or close the slice'],
    [['+', '-', '0'], 'Zoom in, zoom out or fit'],
    [['f'], 'Focus on the slice and those linked to it'],
    [['Enter'], 'In Find, the next match; with Shift, the previous'],
  ],
};

/**
 * The keyboard's shortcuts, by where they work. It opens as soon as it is drawn.
 *
 * @fires rb-close - It has closed.
 */
@customElement('rb-shortcuts-dialog')
export class ShortcutsDialog extends BaseElement {
  static override styles = [
    baseStyles,
    dialogStyles,
    css`
      :host {
        --_dialog-width: 880px;

        display: contents;
      }

      .groups {
        columns: 360px;
        padding: 0 16px 16px;
      }

      section {
        padding-top: 16px;
        break-inside: avoid;
      }

      dl {
        display: grid;
        grid-template-columns: 7em minmax(0, 1fr);
        gap: 6px 8px;
        margin-top: 6px;
      }

      kbd {
        padding: 1px 6px;
        border: 1px solid var(--_border);
        border-radius: 4px;
        background: var(--_sunken);
        white-space: nowrap;
      }
    `,
  ];

  /** Leaves out the keys that do nothing in a one-file report. */
  @property({ type: Boolean }) report = false;

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render() {
    const groups = Object.entries(this.report ? READING : { ...READING, ...LIVE });
    return html`<dialog class="card" aria-labelledby="title" closedby="any" @close=${() => this.emit('rb-close', null)}>
      ${dialogBar('Keyboard shortcuts')}
      <div class="groups">${groups.map(group)}</div>
    </dialog>`;
  }
}

function group([title, shortcuts]: [string, Shortcut[]]) {
  const line = ([keys, meaning]: Shortcut) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt>
      <dd>${meaning}</dd>`;
  return html`<section>
    <h3>${title}</h3>
    <dl>${shortcuts.map(line)}</dl>
  </section>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-shortcuts-dialog': ShortcutsDialog;
  }
}
