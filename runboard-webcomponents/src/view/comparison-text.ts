import type { RunComparison, RunSummary, Section } from '../generated/records';
import { formatMoment } from './format';
import { commitText, hasEdits } from './run-text';
import type { Tone } from './status';

/** `brief` marks those that the line on a run's page counts. */
export const SECTIONS: Record<Section, { words: string; tone: Tone; about?: string; brief?: true }> = {
  newlyFailing: { words: 'newly failing', tone: 'fail', brief: true },
  stillFailing: { words: 'still failing', tone: 'quiet', brief: true },
  noEarlierResult: {
    words: 'with no earlier result',
    tone: 'quiet',
    about: 'These fail, and no run that was looked at says how they did before.',
    brief: true,
  },
  fixed: { words: 'fixed', tone: 'pass', brief: true },
  unverified: {
    words: 'not rechecked',
    tone: 'warn',
    about: 'These failed before, and are now skipped, missing or without a result. That is no fix.',
    brief: true,
  },
  passedOnRetry: {
    words: 'passed on retry',
    tone: 'warn',
    about: 'These failed before they passed, so none counts as fixed.',
    brief: true,
  },
  slower: { words: 'slower', tone: 'quiet', brief: true },
  added: { words: 'added', tone: 'quiet', brief: true },
  removed: { words: 'removed', tone: 'quiet', brief: true },
  notRun: {
    words: 'not run',
    tone: 'quiet',
    about: 'These ran before, and were now skipped, left out or not reached.',
  },
};

/** The sections that have any tests, in the server's order. */
export function filledSections({ sections }: RunComparison) {
  return sections.flatMap(({ section, total }) =>
    section && total > 0 ? [{ section, total, ...SECTIONS[section] }] : [],
  );
}

/** "today 14:02 · main · 9f86d08". */
export function runLabel(run: RunSummary, now: number): string {
  const { tag, checkout, release } = run;
  const version = release?.version ?? commitText(release?.commit ?? checkout?.commit, hasEdits(checkout));
  return [formatMoment(run.startedAt ?? run.openedAt, now), tag, checkout?.branch, version].filter(Boolean).join(' · ');
}
