import { nothing } from 'lit';
import type { Attempt, RunSummary } from '../../generated/records';
import type { TestDetail } from '../../model/test-detail';
import { stepTitle } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { statusWithReason } from '../../view/status';
import { banner } from '../shared/messages';

/** Why an attempt that did not fail was needed. */
export function earlierFailure(attempt: Attempt, detail: TestDetail) {
  const before = detail.attempts.find(({ number }) => number === attempt.number - 1);
  if (!before?.failure || attempt.failure) return nothing;
  return banner('warn', `Attempt ${before.number} failed: ${withoutTerminalCodes(before.failure.message)}`);
}

/** What neither the run's header nor the details of the failed step would tell. */
export function attemptTrouble(attempt: Attempt, detail: TestDetail, run: RunSummary | undefined) {
  const { failure, status, reason } = attempt;
  const ownFailure = failure && failure.message !== detail.steps.get(attempt.failedStep)?.failure?.message;
  const ownReason = reason ? reason !== run?.reason : status === 'unfinished';

  return [
    earlierFailure(attempt, detail),
    ownFailure ? banner('fail', failure.message) : nothing,
    ownReason ? banner('quiet', statusWithReason(status, reason)) : nothing,
    detail
      .stepsWith('stuck', attempt.id)
      .slice(0, 3)
      .map((step) => banner('fail', `“${stepTitle(step)}” is stuck: it ignored the interrupt and was left running.`)),
  ];
}
