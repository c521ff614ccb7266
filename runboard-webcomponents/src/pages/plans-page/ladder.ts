import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../elements/shared/icons';
import type { ClimbedRung, Climber } from '../../generated/records';
import { CELL_STATE, resultsText, RUNG_VERDICT, tallyText, variantText } from '../../view/plan-text';
import type { Opening } from './opening';
import { countsBar, mark, problemLine } from './parts';

/** Each variant's climb. A climber opens into its rungs, and a rung into its runs. */
export function ladder(climbers: Climber[], opening: Opening) {
  if (climbers.length === 0)
    return html`<p class="card state">No scenario of the application matches this ladder now.</p>`;
  return html`<ul class="climbers card" aria-label="Climbers">
    ${repeat(
      climbers,
      ({ variant }) => variant,
      (each) => climb(each, opening),
    )}
  </ul>`;
}

function climb(climber: Climber, opening: Opening) {
  const { variant, rungs } = climber;
  const line = html`<strong class="name">${variantText(variant)}</strong>
    <span class="verdict">${mark(RUNG_VERDICT[climber.verdict], verdictText(climber))}</span>
    <span class="steps">${rungs.map(step)}</span>`;
  // A climber with no variant is its ladder's only one, so it is always open.
  const open = variant === undefined || variant === opening.chosen.variant;
  const problems = new Set(rungs.map(({ problem }) => problem));
  return html`<li>
    ${
      variant === undefined
        ? html`<div class="line">${line}</div>`
        : opener(open, line, () => opening.open(open ? {} : { variant }))
    }
    ${
      open
        ? html`<ol class="rungs" aria-label="Rungs of ${variantText(variant)}">
            ${repeat(
              rungs,
              ({ name }) => name,
              (each) => rung(each, variant, opening),
            )}
          </ol>`
        : [...problems].map(problemLine)
    }
  </li>`;
}

function verdictText({ verdict, at }: Climber): string {
  if (verdict === 'passed') return 'reached the top';
  return at === undefined ? RUNG_VERDICT[verdict].word : `${verdict === 'failed' ? 'failed at' : 'climbing'} ${at}`;
}

function step({ name, verdict, counts }: ClimbedRung) {
  const look = RUNG_VERDICT[verdict];
  return html`<span class="step" title="${name}: ${look.word}">
    <span class="cut">${mark(look, name)}</span><span class="unseen">${look.word}</span> ${countsBar(counts)}
  </span>`;
}

function rung({ name, verdict, counts, problem }: ClimbedRung, variant: string | undefined, opening: Opening) {
  const open = name === opening.chosen.rung;
  const line = html`<span class="name">${name}</span> <span class="verdict">${mark(RUNG_VERDICT[verdict])}</span>
    <span class="facts row">
      <span class="time">${verdict === 'empty' ? nothing : tallyText(counts)}</span>
      <span class="muted">${resultsText(counts)}</span>
      ${counts.flaky > 0 ? mark(CELL_STATE.flaky) : nothing}
    </span>`;
  return html`<li>
    ${opener(open, line, () => opening.open({ variant, rung: open ? undefined : name }))} ${problemLine(problem)}
    ${open ? html`<div class="card">${opening.runs(`Runs of ${variantText(variant)} on ${name}`)}</div>` : nothing}
  </li>`;
}

function opener(open: boolean, content: unknown, toggle: () => void) {
  return html`<button class="line" aria-expanded=${open ? 'true' : 'false'} @click=${toggle}>
    ${icon(open ? 'open' : 'closed')} ${content}
  </button>`;
}
