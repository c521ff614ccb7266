import { html, nothing } from 'lit';
import type { Attempt, TestCase } from '../../generated/records';
import type { RunSource } from '../../model/run-source';
import { isLive } from '../../model/run-store';
import { formatName, formatSpan } from '../../view/format';
import { lookIn, STATUS } from '../../view/status';
import type { Actions } from '../shared/actions';
import { icon, statusIcon } from '../shared/icons';
import { rerunAction } from '../shared/rerun-action';

interface Heading {
  source: RunSource;
  test: TestCase;
  /** The one on show. */
  attempt: Attempt | undefined;
  /** Whether this is the test's own page. */
  alone: boolean;
  /** The address of that page. Without one, `open` leads there. */
  link: string | undefined;
  actions: Actions;
  open: () => void;
  pick: (attempt: Attempt) => void;
}

/** Which test this is, how it went, and what can be done with it. */
export function testHeading(heading: Heading) {
  const { source, test, attempt, alone, actions } = heading;
  const took = formatSpan(test);
  return html`<div class="bar">
      ${title(heading)} ${test.tags.map((tag) => html`<span class="chip">${tag}</span>`)}
      <span class="time">${STATUS[lookIn(source.store.summary, test.outcome)].word}${took && ` · ${took}`}</span>
      <slot name="mark"></slot>
      ${source.slices?.map(({ name, href }) => html`<a class="chip" href=${href} title="Show it in the Event Model">Slice: ${name}</a>`)}
      <div class="row push">
        <slot name="history"></slot>
        ${attemptButtons(heading)} ${runButton(heading)} ${debugButton(heading)} ${opener(heading)}
      </div>
    </div>
    ${actions.outcome()}
    ${
      alone
        ? html`<p class="about muted"><code>${test.identity}</code></p>
            <h2 class="unseen">Attempt ${attempt?.number ?? 1}</h2>`
        : nothing
    }
    ${test.parameters ? html`<p class="about muted">Parameters: ${Object.entries(test.parameters).map(([name, value], at) => html`${at > 0 ? ', ' : ''}<code>${name} = ${value}</code>`)}</p>` : nothing}
    ${test.description ? html`<p class="about muted">${test.description}</p>` : nothing}`;
}

/** A test is known by its feature or class, and its own page has the rest in the breadcrumb. */
function title({ source: { store }, test, alone }: Heading) {
  const mark = statusIcon(lookIn(store.summary, test.outcome), false);
  if (alone) return html`<h1>${mark} ${formatName(test.name)}</h1>`;
  return html`<h2 title=${test.identity}>
    ${mark} ${store.outline.pathOf(test).slice(-2).map(formatName).join(' › ')}
  </h2>`;
}

function attemptButtons({ source: { store }, attempt: shown, pick }: Heading) {
  const attempts = store.detail?.attempts ?? [];
  if (attempts.length < 2) return nothing;
  return html`<div class="attempts row" role="group" aria-label="Attempts">
    ${attempts.map(
      (attempt) =>
        html`<button class="tool" aria-pressed=${attempt.id === shown?.id} @click=${() => pick(attempt)}>
          ${statusIcon(lookIn(store.summary, attempt.status))} Attempt ${attempt.number}
        </button>`,
    )}
  </div>`;
}

function runButton({ source, test, actions }: Heading) {
  const rerun = source.controls?.rerun;
  return rerun ? actions.button(rerunAction(rerun, { node: test.id }, { label: 'Run test', play: true })) : nothing;
}

function debugButton({ source: { controls, store }, test, actions }: Heading) {
  const debug = controls?.debug;
  if (!debug || !store.summary?.catalogued || isLive(store.summary)) return nothing;
  return actions.button({ label: 'Debug', refusal: controls.refusal, run: () => debug.start(test) });
}

function opener({ alone, link, open }: Heading) {
  if (alone) return nothing;
  const label = 'Open the test’s page';
  return link
    ? html`<a class="tool" href=${link} aria-label=${label} title=${label}>${icon('zoom')}</a>`
    : html`<button class="tool" aria-label=${label} title=${label} @click=${open}>${icon('zoom')}</button>`;
}
