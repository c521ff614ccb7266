import { html, nothing } from 'lit';
import { statusIcon } from '../../elements/shared/icons';
import { banner, loading, tryAgain } from '../../elements/shared/messages';
import type { TrendChoices } from '../../generated/records';
import { counted } from '../../view/format';
import { STATUS, type Status } from '../../view/status';
import { allOr, picker } from '../shared/picker';
import type { Request } from '../shared/request';

interface Narrowing {
  branch?: string;
  environment?: string;
}

/** @param usual what it is called to have chosen nothing */
export function choiceList(
  label: string,
  usual: string,
  values: string[],
  chosen: string | undefined,
  choose: (value: string | undefined) => void,
) {
  return html`<label class="option">${label} ${picker(label, allOr(usual, values, chosen), chosen, choose)}</label>`;
}

/** A list with one value to choose is left out, unless that has been chosen. */
export function scopeChoices(choices: TrendChoices, chosen: Narrowing, choose: (change: Narrowing) => void) {
  const list = (name: keyof Narrowing, label: string, values: string[]) =>
    values.length < 2 && !chosen[name]
      ? nothing
      : choiceList(label, 'all', values, chosen[name], (value) => choose({ [name]: value }));
  return [list('branch', 'Branch', choices.branches), list('environment', 'Environment', choices.environments)];
}

export function statusWord(status: Status) {
  const { word, tone } = STATUS[status];
  return html`${statusIcon(status, false)} <span class="toned ${tone}">${word}</span>`;
}

/** What a page shows in place of an answer. */
export function noAnswer(request: Request<unknown>, what: string, title: string) {
  if (!request.problem) return loading(what);
  return html`<div class="card state">
    <h1>${title}</h1>
    <p role="alert">${request.problem}</p>
    ${tryAgain(() => request.run())}
  </div>`;
}

export function stillIndexing(request: Request<{ indexing: number }>) {
  const runs = request.value?.indexing;
  if (!runs) return nothing;
  return banner(
    'warn',
    html`This lacks ${counted(runs, 'run')} still being read. ${tryAgain(() => request.run(), 'Refresh')}`,
    'status',
  );
}
