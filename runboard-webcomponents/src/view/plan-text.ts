import type {
  AutoTopUp,
  CellState,
  PlanCounts,
  PlanDefinition,
  PlanOrder,
  PlanState,
  RungDefinition,
  RungVerdict,
} from '../generated/records';
import { counted, formatCount } from './format';
import type { StatusIcon, Tone } from './status';

export interface Look {
  word: string;
  tone: Tone;
  icon: StatusIcon;
}

export const PLAN_STATE: Record<PlanState, Look> = {
  idle: { word: 'waits for Top up', tone: 'quiet', icon: 'ring' },
  running: { word: 'running', tone: 'active', icon: 'spinner' },
  awaitingReview: { word: 'waits for a review', tone: 'warn', icon: 'clock' },
  paused: { word: 'paused', tone: 'warn', icon: 'pause' },
  blocked: { word: 'blocked', tone: 'warn', icon: 'alert' },
  // Complete says nothing of the results, so it is not green.
  complete: { word: 'complete', tone: 'quiet', icon: 'check' },
};

export const CELL_STATE: Record<CellState, Look> = {
  empty: { word: 'no such variant', tone: 'quiet', icon: 'dash' },
  untried: { word: 'no result yet', tone: 'quiet', icon: 'ring' },
  passing: { word: 'passing', tone: 'pass', icon: 'check' },
  flaky: { word: 'flaky', tone: 'warn', icon: 'retry' },
  failing: { word: 'failing', tone: 'fail', icon: 'cross' },
};

export const RUNG_VERDICT: Record<RungVerdict, Look> = {
  notReached: { word: 'not reached', tone: 'quiet', icon: 'dash' },
  climbing: { word: 'climbing', tone: 'active', icon: 'ring' },
  passed: { word: 'passed', tone: 'pass', icon: 'check' },
  failed: { word: 'failed', tone: 'fail', icon: 'cross' },
  empty: { word: 'nothing to run', tone: 'quiet', icon: 'skip' },
};

export const AUTO_TOP_UP: Record<AutoTopUp, string> = {
  asRunsEnd: 'As runs end',
  asReviewed: 'As runs end and failures are reviewed',
  off: 'Off',
};

export function ordersOf(ladder: boolean): Partial<Record<PlanOrder, string>> {
  return ladder
    ? { byRung: 'Rung by rung', byVariant: 'Variant by variant' }
    : { byScenario: 'One scenario at a time', byVariant: 'One variant at a time' };
}

export function variantText(variant: string | undefined): string {
  return variant ?? 'No variant';
}

/** "12 of 20 · 2 in flight". */
export function tallyText({ done, target, inFlight }: PlanCounts): string {
  return `${formatCount(done)} of ${formatCount(target)}${inFlight > 0 ? ` · ${formatCount(inFlight)} in flight` : ''}`;
}

/** "17 passed · 3 failed". */
export function resultsText({ passed, passedOnRetry, failed, noResult }: PlanCounts): string {
  return Object.entries({ passed, 'passed on retry': passedOnRetry, failed, 'gave no result': noResult })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatCount(count)} ${word}`)
    .join(' · ');
}

export type Choice = Pick<RungDefinition, 'scenarios' | 'tag' | 'collection'>;

/** @param named lists the scenarios, where it would count them */
export function choiceText({ scenarios = [], tag, collection }: Choice, named = false): string {
  const own = named || scenarios.length === 0 ? scenarios : [counted(scenarios.length, 'scenario')];
  return [...own, tag && `tag ${tag}`, collection && `collection ${collection}`].filter(Boolean).join(', ') || 'none';
}

/** One line on how a plan launches its runs. */
export function paceText({ rungs, order, maxInFlight, autoTopUp }: PlanDefinition): string {
  return [
    order && ordersOf(rungs !== undefined)[order],
    `at most ${maxInFlight} in flight`,
    autoTopUp && `automatic top-up ${AUTO_TOP_UP[autoTopUp].toLowerCase()}`,
  ].join(' · ');
}

/** A definition in words, by the labels of the editor's fields. */
export function definitionFacts(plan: PlanDefinition): Map<string, string> {
  const rung = (each: RungDefinition, at: number) =>
    [`Rung ${at + 1}`, `${each.name}: ${choiceText(each, true)}; ${counted(each.target ?? 1, 'run')} each`] as const;
  return new Map([
    ['Name', plan.name],
    ...(plan.rungs?.map(rung) ?? [
      ['Scenarios', choiceText(plan, true)] as const,
      ['Runs of each', String(plan.target)] as const,
    ]),
    ['Variants', plan.variants?.join(', ') ?? 'all'],
    ['Order', (plan.order && ordersOf(plan.rungs !== undefined)[plan.order]) ?? ''],
    ['Most runs in flight', String(plan.maxInFlight)],
    ['Automatic top-up', plan.autoTopUp ? AUTO_TOP_UP[plan.autoTopUp] : ''],
  ]);
}
