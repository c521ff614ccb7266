import { html, nothing } from 'lit';
import type { Checkout, Release, RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { formatMoment } from '../../view/format';
import { commitText, hasEdits, originText, replicaText, runDuration } from '../../view/run-text';

/** What tells this run from the suite's others, and its one clock. */
export function runFacts(run: RunSummary, now: number, runnerLink: string | undefined) {
  const { environment, release, tag, checkout, origin, partial, ejected } = run;
  const started = origin && originText(origin, run.runner);
  const duration = runDuration(run, now);
  // The clock of a report or a recording stands still, and would call its own day today for ever.
  const today = Math.max(now, Date.now());
  const start = `${run.startedAt === undefined ? 'queued' : 'started'} ${formatMoment(run.startedAt ?? run.openedAt, today)}`;
  return [
    chip(environment, 'Environment'),
    chip(release && releaseText(release), ['Release', release?.version, release?.commit].filter(Boolean).join(' ')),
    chip(replicaText(run), 'The replica that executes it, or did.'),
    chip(tag, 'Tag'),
    chip(checkout && checkoutText(checkout), checkout?.path),
    runnerLink && started
      ? html`<a class="chip" href=${runnerLink} title="${started}. Open its runner.">${started}</a>`
      : chip(started, started),
    chip(run.variant && `variant ${run.variant}`, 'Only this variant was asked for.'),
    ...Object.entries(run.parameters ?? {}).map(([name, value]) =>
      chip(`${name} = ${value}`, `Parameter ${name} = ${value}`),
    ),
    chip(run.debug && 'debug', 'It was started with Debug. Its durations leave out the pauses.'),
    chip(partial ? 'partial' : undefined, 'Only some of the suite’s tests were selected.'),
    chip(run.caveat && 'build’s verdict unknown', run.caveat?.text),
    chip(
      ejected ? 'in the archive' : undefined,
      'It is off the board, and opens here for as long as the archive keeps it.',
    ),
    html`<span class="time">${start}</span>`,
    duration ? html`<span class="time">${isLive(run) ? 'running for' : 'took'} ${duration}</span>` : nothing,
  ];
}

function releaseText({ version, commit }: Release): string {
  const text = [version, commit?.slice(0, 7)].filter(Boolean).join(' · ');
  return text && `release ${text}`;
}

function checkoutText(checkout: Checkout): string {
  const { repository, path, branch, commit } = checkout;
  return [repository, branch, commitText(commit, hasEdits(checkout))].filter(Boolean).join(' · ') || (path ?? '');
}

function chip(text: string | undefined, tooltip: string | undefined) {
  return text ? html`<span class="chip" title=${tooltip ?? nothing}>${text}</span>` : nothing;
}
