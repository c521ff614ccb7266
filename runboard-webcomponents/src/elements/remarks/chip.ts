import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Step } from '../../generated/records';
import type { RunSource } from '../../model/run-source';
import { counted, formatCount } from '../../view/format';
import { remarkFolds } from '../../view/remark-folds';
import { countRemarks } from '../../view/remarks';
import { icon } from '../shared/icons';
import './remarks';

export const remarkChipStyles = css`
  button.chip.remarks {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    min-width: 0;
    height: 22px;
    padding-inline: 4px 7px;
    background: var(--_surface);
    color: var(--_muted);
    font-family: var(--_font);
    line-height: 1;
  }

  button.chip.remarks:is(:hover, [aria-expanded='true']) {
    border-color: var(--_accent);
    color: var(--_accent);
  }
`;

/**
 * The count of a step's notes, log lines and verdicts, which opens and closes their list. Its element needs
 * `remarkChipStyles`, and a `Watch` on `remarkFolds`.
 *
 * @param tabStop false in a tree, which is one stop and has a key for this
 */
export function remarkChip({ store }: RunSource, step: Step, tabStop = true) {
  const count = store.detail ? countRemarks(step, store.detail) : 0;
  if (count === 0) return nothing;
  const label = counted(count, 'note, log line or verdict', 'notes, log lines and verdicts');
  const toggle = (event: Event) => {
    event.stopPropagation();
    remarkFolds.toggle(store, step);
  };
  return html`<button
    class="chip remarks"
    tabindex=${tabStop ? 0 : -1}
    title=${label}
    aria-label=${label}
    aria-expanded=${remarkFolds.isOpen(store, step)}
    @click=${toggle}
    @dblclick=${(event: Event) => event.stopPropagation()}
  >
    ${icon('info')}${formatCount(count)}
  </button>`;
}

/** Does for a tree what a click on the chip of this row does. Returns whether the key was the one for that. */
export function takeRemarksKey(key: string, source: RunSource | undefined, row: number | undefined): boolean {
  const detail = source?.store.detail;
  const step = detail?.steps.get(row);
  if (key !== 'i' || !source || !detail || !step || countRemarks(step, detail) === 0) return false;
  remarkFolds.toggle(source.store, step);
  return true;
}

/** The list that belongs under the step, or `nothing` while it is closed. */
export function remarkList(source: RunSource, step: Step) {
  if (!remarkFolds.isOpen(source.store, step)) return nothing;
  return keyed(step.id, html`<rb-remarks .source=${source} .step=${step.id}></rb-remarks>`);
}
