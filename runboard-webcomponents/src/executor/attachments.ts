import type { StepScope } from './context';
import { asText, cut } from './values';

/** One byte more than the server keeps of a file. It decides what becomes of a larger one, and says so. */
const MOST_SENT = 10 * 2 ** 20 + 1;

/** Sends a file of the step to the server. It never rejects: the step's log says why a file is missing. */
export async function attach(scope: StepScope, name: string, mediaType: string, content: unknown): Promise<void> {
  try {
    if (typeof content !== 'string' && !isBlob(content)) throw new Error('t.attach takes a Blob or text.');
    const blob = new Blob([content]);
    const base64 = await base64Of(blob.slice(0, MOST_SENT));
    if (scope.step.ended) return;
    const file = { name: cut(asText(name)), mediaType: cut(asText(mediaType)), size: blob.size, base64 };
    await scope.surroundings.attach({ step: scope.step.id, ...file });
  } catch (thrown) {
    notKept(scope, name, thrown);
  }
}

export function notKept(scope: StepScope, name: string, why: unknown): void {
  const text = `The attachment "${asText(name)}" was not kept: ${why instanceof Error ? why.message : asText(why)}`;
  scope.emit({ type: 'logged', test: scope.test, step: scope.step.id, level: 'WARN', text: cut(text) });
}

/** A Blob of the driven frame is no instance of this page's class. */
function isBlob(value: unknown): value is Blob {
  return /^\[object (Blob|File)]$/.test(Object.prototype.toString.call(value));
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error ?? new Error('It cannot be read.'));
    reader.readAsDataURL(blob);
  });
}
