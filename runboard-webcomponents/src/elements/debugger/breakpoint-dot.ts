import { css, html, nothing } from 'lit';
import type { Breakpoint, Step } from '../../generated/records';
import type { RunSource } from '../../model/run-source';
import { liveDebugging } from '../../model/run-store';
import { breakpointAt, isAmong } from '../../view/breakpoints';
import { stepTitle } from '../../view/format';
import { statusIcon } from '../shared/icons';

export const breakpointStyles = css`
  .breakpoint {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
    vertical-align: middle;
    cursor: pointer;
  }

  .breakpoint::before {
    content: '';
    width: 9px;
    height: 9px;
    border: 1px solid var(--_muted);
    border-radius: 50%;
    opacity: 0.55;
  }

  .breakpoint:hover::before,
  .breakpoint[aria-pressed='true']::before {
    border-color: var(--_fail);
    opacity: 1;
  }

  .breakpoint[aria-pressed='true']::before {
    background: var(--_fail);
    forced-color-adjust: none;
  }
`;

/** @param tabindex -1 inside a tree, where a key does the same for the selected row */
export function breakpointDot(title: string, on: boolean, toggle: () => void, tabindex = 0) {
  const click = (event: Event) => {
    event.stopPropagation();
    toggle();
  };
  return html`<button
    class="breakpoint"
    tabindex=${tabindex}
    aria-label="Breakpoint at ${title}"
    aria-pressed=${on}
    title=${on ? 'Clear the breakpoint' : 'Pause before this step'}
    @click=${click}
  ></button>`;
}

/** The open test's breakpoints, if its source can debug it. */
export function breakpointsIn(source: RunSource | undefined) {
  const { summary, outline, detail } = source?.store ?? {};
  const test = outline?.tests.get(detail?.test);
  const controls = source?.controls;
  const debug = controls?.debug;
  if (!debug || !test || !summary?.catalogued || controls.refusal) return undefined;
  const points = debug.breakpointsOf(test);
  return {
    points,
    lines: points.flatMap(({ source }) => source ?? []),
    toggle: (step: Breakpoint) => debug.toggle(test, breakpointAt(step)),
  };
}

/** The start of a step's row: its status, and while its run is debugged its breakpoint and whether it is held. */
export function stepMark(source: RunSource | undefined, step: Step) {
  if (!liveDebugging(source?.store.summary)) return statusIcon(step.status);
  const held = source?.store.detail?.attempt(step.attempt)?.pausedStep === step.id && step.status === 'planned';
  const set = breakpointsIn(source);
  const dot =
    set && breakpointDot(stepTitle(step), isAmong(set.points, breakpointAt(step)), () => set.toggle(step), -1);
  return html`${dot ?? nothing}${statusIcon(held ? 'paused' : step.status)}`;
}
