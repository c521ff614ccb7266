import { html } from 'lit';
import type { TestView } from '../../view/test-view';

const NAMES: Record<TestView, string> = { timeline: 'Timeline', trace: 'Trace', code: 'Code', events: 'Events' };

export function viewSwitcher(views: readonly TestView[], shown: TestView, pick: (view: TestView) => void) {
  return html`<div class="switcher row" role="group" aria-label="View">
    ${views.map(
      (view) =>
        html`<button class="tool" aria-pressed=${view === shown} @click=${() => pick(view)}>${NAMES[view]}</button>`,
    )}
  </div>`;
}
