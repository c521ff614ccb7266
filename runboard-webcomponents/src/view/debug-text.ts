import type { Debugging, PauseCause, RunSummary } from '../generated/records';

const PLACES: Record<PauseCause, string> = {
  start: 'Paused before the first step',
  breakpoint: 'Paused at a breakpoint, before',
  step: 'Paused before',
  request: 'Paused on request, before',
  failure: 'Paused on the failure of',
};

/** Where a live debug run stands, and what it will do. */
export function debugText(run: RunSummary, { pause, pausing, options }: Debugging): { state: string; hint?: string } {
  if (run.reason) return { state: 'Stopping', hint: 'Its cleanups are running.' };
  const none = options.breakpoints.length === 0;
  if (pause) {
    const state = `${PLACES[pause.cause]}${pause.cause === 'start' ? ',' : ''} “${pause.title}”`;
    if (pause.cause === 'failure') return { state, hint: 'Continue or Stop runs the cleanups that are left.' };
    return { state, hint: none ? 'No breakpoint is set. Step through, or click beside a step to set one.' : undefined };
  }
  const state = run.status === 'queued' ? 'Waiting in the queue' : 'Running';
  if (pausing) return { state, hint: 'It will pause before the next step.' };
  if (!none) return { state };
  return { state, hint: `No breakpoint is set${options.pauseOnFailure ? ', so it pauses only if a step fails' : ''}.` };
}
