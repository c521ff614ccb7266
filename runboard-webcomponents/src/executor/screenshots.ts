import { attach, notKept } from './attachments';
import type { StepScope } from './context';
import { drawPage } from './page-drawing';
import type { Frames } from './turn';
import { unlessAborted } from './waiting';

const PATIENCE_MILLIS = 10_000;

/** The frames of the attempts that asked for a picture after each step. */
const filmed = new WeakSet<Frames>();

export function screenshotEachStep({ surroundings }: StepScope): void {
  filmed.add(surroundings.frames);
}

/** Draws the frame as it is now, and attaches that. It never rejects. */
export async function screenshot(scope: StepScope, name = 'screenshot'): Promise<void> {
  try {
    const page = scope.surroundings.frames.current?.contentDocument;
    if (!page) throw new Error('No page of the application is open. Call t.frame.open(path) first.');
    const work = drawPage(page).then((picture) => attach(scope, name, 'image/png', picture));
    await unlessAborted(work, AbortSignal.timeout(PATIENCE_MILLIS));
  } catch (thrown) {
    notKept(scope, name, thrown);
  }
}

/** For the attempt to call when a step's code is over. Cleanups and cancelled steps get no picture. */
export async function afterStep(scope: StepScope): Promise<void> {
  const { step, surroundings } = scope;
  const wanted = filmed.has(surroundings.frames) && surroundings.frames.current;
  if (wanted && step.spec.kind !== 'cleanup' && step.ending.status !== 'cancelled') await screenshot(scope);
}
