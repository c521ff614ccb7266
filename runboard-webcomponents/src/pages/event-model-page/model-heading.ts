import { html, nothing } from 'lit';
import type { Router } from '../../client/router';
import type { Coverage, ModelListing, RunSummary } from '../../generated/records';
import { formatAge, formatMoment } from '../../view/format';
import { lookOf, STATUS } from '../../view/status';
import { picker, type Option } from '../shared/picker';

/** Nothing unless there is another model to go to. */
export function modelSwitcher(models: ModelListing[], open: string, now: number, router: Router) {
  if (models.length < 2) return nothing;
  const options = models.map(({ name, sources }): Option<string> => {
    const age = formatAge(now - Math.max(...sources.map(({ at }) => at)));
    return [name, `${name} · ${age}`];
  });
  return picker('Model', options, open, (model) => router.go({ page: 'event-model', model }));
}

interface RunChoice {
  coverage: Coverage | undefined;
  /** Undefined for the newest. */
  chosen: string | undefined;
  now: number;
  router: Router;
  choose: (run: string | undefined) => void;
}

export function runSelector({ coverage, chosen, now, router, choose }: RunChoice) {
  if (!coverage) return nothing;
  const { run, runs } = coverage;
  if (!run) return html`<span class="muted">No run to colour it from yet</span>`;
  const listed = runs.some(({ id }) => id === run.id) ? runs : [...runs, run];
  const options: Option<string>[] = [
    [undefined, chosen === undefined ? `Newest: ${runName(run, now)}` : 'Newest run'],
    ...listed.map((each): Option<string> => [each.id, runName(each, now)]),
  ];
  return html`${picker('Run', options, chosen, choose)}
    <a class="opener" href=${router.href({ page: 'run', run: run.id, choice: {} })}>Open the run</a>`;
}

function runName(run: RunSummary, now: number): string {
  const { suite, startedAt, openedAt, origin, tag, checkout } = run;
  const moment = formatMoment(startedAt ?? openedAt, now);
  return [suite, moment, STATUS[lookOf(run)].word, tag ?? origin?.label, checkout?.branch].filter(Boolean).join(' · ');
}
