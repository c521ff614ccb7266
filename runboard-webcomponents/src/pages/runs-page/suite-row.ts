import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import '../../elements/live-bar/live-bar';
import { icon, statusIcon } from '../../elements/shared/icons';
import type { RunProgress, RunSummary } from '../../generated/records';
import { isLive, isQueuedHere, isUnderWay } from '../../model/run-store';
import { leadingRun, type Suite } from '../../view/board-suites';
import { counted } from '../../view/format';
import { originText, replicaText } from '../../view/run-text';
import { lookOf, STATUS } from '../../view/status';
import type { BoardControls } from './board-controls';
import { historyStrip } from './history-strip';
import { runCard } from './run-card';
import { age, counts, mutedLine, partialChip, rebuildChip } from './run-parts';
import { buildChips, rowStart, runnerLines } from './runner-lines';

const FIRST_CARDS = 5;

export interface SuiteView {
  suite: Suite;
  /** By run id. */
  progress: Record<string, RunProgress | undefined>;
  open: boolean;
  allCards: boolean;
  toggle: () => void;
  toggleCards: () => void;
}

/** A suite's latest result and history, a line for each live run, and its cards when it is open. */
export function suiteRow(view: SuiteView, controls: BoardControls) {
  const { suite, open } = view;
  const run = leadingRun(suite);
  // The queue's panel has the runs that wait.
  const live = suite.runs.filter(isUnderWay).reverse();
  return html`<li class="suite">
    <div class="head">
      <button class="tool toggle" aria-label="Runs of ${suite.name}" aria-expanded=${open} @click=${view.toggle}>
        ${icon(open ? 'open' : 'closed')}
      </button>
      ${statusIcon(run ? lookOf(run) : 'noResult', false)}
      <div class="about">
        <h2 class="cut">
          ${
            run
              ? html`<a class="name" href=${controls.href(run)}
                  >${suite.name} <span class="unseen">${STATUS[lookOf(run)].word}</span></a
                >`
              : suite.name
          }
        </h2>
        ${mutedLine(suite.repository, run?.checkout?.branch, suite.own && 'this application', run && run.lanes > 1 && counted(run.lanes, 'lane'))}
      </div>
      <div class="result">
        ${run ? result(run, controls) : html`<p class="muted">has not run yet</p>`} ${buildChips(suite, controls)}
      </div>
      ${historyStrip(suite.runs, controls)}
      <div class="when time">
        <p>${run && (isLive(run) ? STATUS[run.status].word : age(run, controls.now()))}</p>
        ${suite.runs.some((each) => !isLive(each)) ? html`<a href=${controls.trendsHref(suite)} aria-label="Trends of ${suite.name}">Trends</a>` : nothing}
      </div>
      <div class="start">${rowStart(suite, controls)}</div>
    </div>
    ${runnerLines(suite, controls)}
    ${repeat(
      live,
      ({ id }) => id,
      (each) => liveLine(each, view.progress[each.id], live.length === 1 && each === run, controls),
    )}
    ${open ? cards(view, controls) : nothing}
  </li>`;
}

function result(run: RunSummary, controls: BoardControls) {
  const { word, tone } = STATUS[run.status];
  // The counts do not tell these apart from a pass.
  const undecided = ['cancelled', 'orphaned', 'inconclusive'].includes(run.status);
  return html`<p>
      ${undecided ? html`<span class="toned ${tone}">${word}</span> · ` : nothing}${counts(run)} ${partialChip(run)}
      ${rebuildChip(controls.isBeforeRebuild(run))}
    </p>
    ${mutedLine(run.firstFailure ?? run.reason)}`;
}

/** @param alone whether the row above already says which run this is, and its counts */
function liveLine(run: RunSummary, progress: RunProgress | undefined, alone: boolean, controls: BoardControls) {
  const name = [run.checkout?.branch, run.tag, run.origin && originText(run.origin, run.runner), replicaText(run)]
    .filter(Boolean)
    .join(' · ');
  const link = html`<a class="which cut" href=${controls.href(run)} title=${name}>${name || run.id}</a>`;
  return html`<div class="live row">
    ${alone && !isQueuedHere(run) ? nothing : link}
    <rb-live-bar .summary=${run} .progress=${progress} .now=${controls.now} .brief=${alone}>
      <a href=${controls.href(run, { follow: true })}>Go to running</a> ${controls.cancel(run)}
    </rb-live-bar>
  </div>`;
}

function cards({ suite, allCards, toggleCards }: SuiteView, controls: BoardControls) {
  const { runs, name } = suite;
  const rest = runs.length - FIRST_CARDS;
  if (runs.length === 0) return html`<p class="rest muted">No run of ${name} is on the board.</p>`;
  return html`<ul class="cards" aria-label="Runs of ${name}">
      ${repeat(
        allCards ? runs : runs.slice(0, FIRST_CARDS),
        ({ id }) => id,
        (run) => runCard(run, controls),
      )}
    </ul>
    ${
      rest > 0
        ? html`<p class="rest">
            <button class="link" @click=${toggleCards}>
              ${allCards ? 'Show fewer runs' : `Show ${counted(rest, 'more run')}`}
            </button>
          </p>`
        : nothing
    }`;
}
