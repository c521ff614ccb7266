import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../elements/shared/icons';
import type { BuildEntry, RunnerEntry } from '../../generated/records';
import { isBroken, type Suite } from '../../view/board-suites';
import { counted } from '../../view/format';
import { besideBuild, checkoutName, isConnected, RUNNER_STATES, runnerFacts } from '../../view/runner-text';
import { environmentChip, runnerDot } from '../shared/runner-parts';
import type { BoardControls } from './board-controls';

/** The starters of runs that the JUnit listener publishes. */
const JUNIT = ['maven', 'gradle', 'ide', 'junit'];

/** The runner whose button stands in the row itself. Where there is a choice, each has it on its own line. */
function soleRunner({ own, runners }: Suite): RunnerEntry | undefined {
  return !own && runners.length === 1 ? runners[0] : undefined;
}

/** The end of a row: its Run all, or how to get one. */
export function rowStart(suite: Suite, controls: BoardControls) {
  if (suite.own) return controls.runAll();
  const runner = soleRunner(suite);
  if (runner) return runner.whyNot ? nothing : controls.runAllOn(runner, suite.name);
  const via = suite.runs.map(({ origin }) => origin?.via ?? '').find((each) => JUNIT.includes(each));
  if (!via || suite.runners.length > 0) return nothing;
  const how = via === 'gradle' ? 'with --class-path and the class path of its tests' : 'in the folder of its project';
  return html`<p class="hint muted" title="To run this suite from here, start runboard resident ${how}.">
    start a runner: <code>runboard resident</code>
  </p>`;
}

/** A line for each runner of a suite. */
export function runnerLines(suite: Suite, controls: BoardControls) {
  const line = (runner: RunnerEntry) => {
    const { word } = RUNNER_STATES[runner.state];
    const checkout = checkoutName(runner, suite.runners);
    const name = [suite.name, checkout].filter(Boolean).join(' · ');
    const facts = [word, counted(runner.tests, 'test'), runnerFacts(runner, controls.now())];
    return html`<li class="runner">
      ${runnerDot(runner)}
      <div>
        <a href=${controls.runnerHref(runner)} title=${runner.checkout?.path ?? nothing}
          >Runner<span class="unseen"> of ${suite.name}</span>${checkout && ` · ${checkout}`}</a
        >
        <span class="muted">· ${facts.filter(Boolean).join(' · ')}</span> ${environmentChip(runner)}
        ${runner.whyNot ? html`<p class="muted">${runner.whyNot}</p>` : nothing}
      </div>
      ${isConnected(runner) ? nothing : controls.remove(runner, name)}
      ${runner.whyNot || soleRunner(suite) ? nothing : controls.runAllOn(runner, name)}
    </li>`;
  };
  if (suite.runners.length === 0) return nothing;
  return html`<ul class="runners" aria-label="Runners of ${suite.name}">
    ${repeat(suite.runners, ({ id }) => id, line)}
  </ul>`;
}

/** A chip for each checkout that is building or does not build. */
export function buildChips(suite: Suite, controls: BoardControls) {
  const chip = (build: BuildEntry) => {
    const checkout = checkoutName(build, besideBuild(build, suite));
    const where = checkout && ` · ${checkout}`;
    const path = build.checkout?.path ?? nothing;
    return isBroken(build)
      ? html`<button
          class="chip toned fail"
          aria-haspopup="dialog"
          title=${path}
          @click=${() => controls.showErrors(build.id)}
        >
          ${icon('alert')} build failed${where}
        </button>`
      : html`<span class="chip toned active" title=${path}>building…${where}</span>`;
  };
  const unsettled = suite.builds.filter(({ state }) => state !== 'ok');
  return unsettled.length > 0
    ? html`<div class="row builds">${repeat(unsettled, ({ id }) => id, chip)}</div>`
    : nothing;
}
