import { html, nothing } from 'lit';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { counted, formatAge, formatCount } from '../../view/format';
import { OUTCOMES, STATUS } from '../../view/status';

/** An import is as old as its arrival, which is also what orders the lists. */
export function ageText(run: RunSummary, now: number): string {
  return formatAge(now - (run.origin?.importedAt ?? run.endedAt ?? run.openedAt));
}

export function age(run: RunSummary, now: number) {
  return html`<time title=${new Date(run.openedAt).toLocaleString()}>${ageText(run, now)}</time>`;
}

/** "10 passed · 1 failed". */
export function counts(run: RunSummary) {
  const parts = OUTCOMES.filter((outcome) => run.counts[outcome] > 0)
    .filter((outcome) => !isLive(run) || outcome !== 'noResult')
    .map((outcome) => ({
      tone: STATUS[outcome].tone,
      text: `${formatCount(run.counts[outcome])} ${STATUS[outcome].word}`,
    }));
  if (run.faults > 0) parts.push({ tone: 'fail', text: counted(run.faults, 'fault') });
  if (run.caveat?.silent) parts.push({ tone: 'warn', text: `${counted(run.caveat.silent, 'module')} not heard from` });
  if (parts.length === 0) parts.push({ tone: 'quiet', text: isLive(run) ? 'no results yet' : 'no tests' });
  return parts.map(
    ({ tone, text }, at) => html`${at > 0 ? ' · ' : ''}<span class="toned whole ${tone}">${text}</span>`,
  );
}

export function partialChip({ partial }: RunSummary) {
  return partial
    ? html`<span class="chip" title="Only some of the suite's tests were selected.">partial</span>`
    : nothing;
}

export function rebuildChip(before: boolean) {
  return before
    ? html`<span class="chip" title="The code has been built again since this run.">from before the last rebuild</span>`
    : nothing;
}

/** One line, cut to fit, of the parts that are known. */
export function mutedLine(...parts: (string | false | undefined)[]) {
  const text = parts.filter(Boolean).join(' · ');
  return text ? html`<p class="cut muted" title=${text}>${text}</p>` : nothing;
}
