import { html, nothing } from 'lit';
import { icon, statusIcon } from '../../elements/shared/icons';
import type { Specification, SpecificationResult, SliceTouches } from '../../generated/records';
import { counted, formatName } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { STATUS } from '../../view/status';

type TouchedType = SliceTouches['tests'][number]['types'][number];

interface SpecificationRow {
  result: SpecificationResult;
  declared: Specification | undefined;
  /** The address of its test's page. */
  href: string | undefined;
  touched: TouchedType[];
  /** Whether the address names it. */
  current: boolean;
}

export function specification({ result, declared, href, touched, current }: SpecificationRow) {
  const { identity, pending, outcome } = result;
  const name = formatName(result.name ?? identity);
  const message = result.message ?? declared?.reason;
  const word = pending ? 'pending' : outcome ? STATUS[outcome].word : 'not run';
  const mark = outcome && !pending ? statusIcon(outcome, false) : icon(pending ? 'clock' : 'ring');
  return html`<li class="specification" aria-current=${current ? 'true' : nothing}>
    <div class="item">
      ${mark} ${href ? html`<a href=${href} title=${identity}>${name}</a>` : html`<span>${name}</span>`}
      <span class="time push">${result.run ? `${word} in another run` : word}</span>
    </div>
    ${message ? html`<p class="message ${outcome === 'failed' ? 'toned fail' : 'muted'}">${withoutTerminalCodes(message)}</p>` : nothing}
    ${touchedTypes(touched)}
  </li>`;
}

/** What the test only needed to set up or to check is folded away, unless the model lacks some of it. */
function touchedTypes(types: TouchedType[]) {
  const [acting, around] = [types.filter(({ acting }) => acting), types.filter(({ acting }) => !acting)];
  return [
    acting.length > 0
      ? html`<div class="touched row" role="group" aria-label="Touched">
          <small>Touched</small> ${acting.map(touchedType)}
        </div>`
      : nothing,
    around.length > 0
      ? html`<details ?open=${around.some(({ declared }) => !declared)}>
          <summary>${counted(around.length, 'type')} in setting up and checking</summary>
          <div class="touched row">${around.map(touchedType)}</div>
        </details>`
      : nothing,
  ];
}

function touchedType({ kind, name, fullName, declared }: TouchedType) {
  return html`<span class="type ${declared ? '' : 'undeclared'}" title="${kind} ${fullName ?? name}"
    >${declared ? name : html`${icon('alert')} ${name} · not in the model`}</span
  >`;
}
