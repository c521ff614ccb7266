import { html, nothing } from 'lit';
import { statusIcon } from '../../elements/shared/icons';
import type { ComparedResult, ComparedTest, FailureCause } from '../../generated/records';
import { SECTIONS } from '../../view/comparison-text';
import { counted, formatDuration, formatName } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { STATUS } from '../../view/status';

interface RowContext {
  /** The base's id. A result from any other run says so. */
  base: string | undefined;
  /** Whether the list mixes new failures with old ones. */
  mixed: boolean;
  linkTo: (result: ComparedResult, fault: boolean) => string;
}

/** A test, with a link to it in each run that has it. */
export function testRow(test: ComparedTest, context: RowContext) {
  const { base, head, fault, failing, causeChanged, occurrence, parameters = {} } = test;
  const chips = [
    fault && 'outside any test',
    ...Object.entries(parameters).map(([name, value]) => `${name} = ${value}`),
    occurrence && `no. ${occurrence} of this name`,
    context.mixed && failing && SECTIONS[failing].words,
    causeChanged && 'cause changed',
    base && base.run !== context.base && 'from an earlier run',
  ];
  const latest = head ?? base;
  return html`<li>
    <div class="what">
      <div class="row">
        <a class="name" href=${latest ? context.linkTo(latest, fault) : nothing}>${formatName(test.name)}</a>
        ${test.identity === test.name ? nothing : html`<code class="cut muted" title=${test.identity}>${test.identity}</code>`}
        ${chips.filter(Boolean).map((text) => html`<span class="chip">${text}</span>`)}
      </div>
      ${message('', head?.message)} ${causeChanged || !head?.message ? message('Was: ', base?.message) : nothing}
    </div>
    ${side('Before', base, fault, context)} <span class="muted" aria-hidden="true">→</span>
    ${side('Now', head, fault, context)}
  </li>`;
}

function message(label: string, text: string | undefined) {
  if (!text) return nothing;
  const plain = withoutTerminalCodes(text);
  return html`<p class="cut muted" title=${plain}>${label}${plain}</p>`;
}

function side(when: string, result: ComparedResult | undefined, fault: boolean, { linkTo }: RowContext) {
  const label = html`<span class="unseen">${when}: </span>`;
  if (!result) return html`<span class="side muted">${label}${fault ? 'no fault' : 'not in the run'}</span>`;
  const { outcome, millis } = result;
  const took = millis === undefined || outcome === 'skipped' ? '' : formatDuration(millis);
  return html`<a class="side" href=${linkTo(result, fault)}
    >${label}${statusIcon(outcome, false)} ${STATUS[outcome].word} <span class="time">${took}</span></a
  >`;
}

/** A cause, which opens into its failures. */
export function causeRow({ count, errorType, message: text, thrownAt }: FailureCause, open: () => void) {
  const plain = withoutTerminalCodes(text);
  return html`<li class="cause">
    <button class="link" @click=${open}>${counted(count, 'failure')}</button>
    <div class="what">
      <p class="cut" title=${plain}>${plain}</p>
      ${errorType || thrownAt ? html`<code class="muted">${[errorType, thrownAt].filter(Boolean).join(' at ')}</code>` : nothing}
    </div>
  </li>`;
}
