import { html, nothing } from 'lit';
import type { RunSource } from '../../model/run-source';
import { isLive, type RunStore } from '../../model/run-store';
import { choiceOfTest } from '../../view/next-choice';
import type { RunChoice } from '../../view/selection';
import { selectionOf } from '../../view/shared-selection';
import { usualView } from '../../view/test-view';
import '../details/details';
import type { SelectEvent } from '../shared/events';
import { loading } from '../shared/messages';
import '../test-pane/test-pane';

interface Panel {
  source: RunSource;
  linkTo: ((choice: RunChoice) => string) | undefined;
  /** Whether the attempt on show was seen running. */
  watched: boolean;
  choose: (choice: RunChoice, passing?: boolean) => void;
  onOpen: (event: HTMLElementEventMap['rb-open-test']) => void;
  onScroll: EventListenerObject;
}

/** The selected test, beside the details of its selected step. */
export function testPanel(panel: Panel) {
  const { source, linkTo, watched, choose, onOpen, onScroll } = panel;
  const { store } = source;
  const selection = selectionOf(source);
  const { choice, test, attempt, step } = selection;
  if (!test) return missingTest(store, choice.test);
  const still = choice.test !== undefined && choice.step === undefined && watched;
  const number = test.attempts > 1 ? attempt?.number : undefined;
  const link = linkTo?.({ test: test.id, alone: true, attempt: number, step: step?.id, view: choice.view });
  const stepped = attempt && store.detail?.steps.under(attempt.id).length;
  const plain = !stepped && (!store.summary?.catalogued || (choice.alone && store.detail?.loaded));
  const onStep = ({ detail }: SelectEvent) => choose(selection.withStep(detail.id), detail.passing);
  const onAttempt = ({ detail }: HTMLElementEventMap['rb-select-attempt']) =>
    choose({ ...choiceOfTest(choice, test.id), attempt: detail.number });
  return html`<div class="test ${plain ? 'plain card' : 'stepped'}" @rb-select-step=${onStep}>
    <rb-test-pane
      class=${plain ? '' : 'card'}
      .source=${source}
      .attempt=${attempt?.id}
      .step=${step?.id}
      .still=${still}
      .alone=${choice.alone ?? false}
      .link=${link}
      .view=${choice.view}
      .file=${choice.file}
      .line=${choice.line}
      .log=${choice.log ?? false}
      @rb-view=${(event: HTMLElementEventMap['rb-view']) => changeView(panel, event)}
      @rb-open-test=${onOpen}
      @rb-select-attempt=${onAttempt}
      @wheel=${onScroll}
      @touchmove=${onScroll}
      ><slot name="mark" slot="mark"></slot><slot name="history" slot="history"></slot
    ></rb-test-pane>
    <rb-details
      class="${plain ? '' : 'card'} ${test.outcome === 'failed' ? 'first' : ''}"
      ?hidden=${!!plain && !attempt}
      .source=${source}
      .attempt=${attempt?.id}
      .step=${step?.id}
      .untitled=${!!plain}
      .link=${link}
    ></rb-details>
    ${store.summary?.debug && !plain ? html`<rb-debug-values class="card" .source=${source} .attempt=${attempt?.id}></rb-debug-values>` : nothing}
  </div>`;
}

function changeView({ source, choose }: Panel, { detail: { step, ...view } }: HTMLElementEventMap['rb-view']): void {
  const selection = selectionOf(source);
  const { choice } = selection;
  // The place that is left gets its view by name, or Back would lead to the newly remembered one.
  if (view.view && !choice.view) choose({ ...choice, view: usualView(source.store.summary) }, true);
  choose({ ...(step === undefined ? choice : selection.withStep(step)), ...view });
}

function missingTest({ outline, summary }: RunStore, wanted: number | undefined) {
  if (wanted === undefined) return nothing;
  if (!outline.complete) return html`<div class="nothing card">${loading('the test')}</div>`;
  const yet = summary && isLive(summary) ? ' yet' : '';
  return html`<p class="nothing card state">This run has no test ${wanted}${yet}.</p>`;
}
