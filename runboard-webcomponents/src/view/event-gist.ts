import type { RunEventUnion } from '../generated/records';
import { stepTitle } from './format';
import { withoutTerminalCodes } from './output-blocks';
import { valueLine } from './value-text';

const LONGEST = 200;
const BOOKKEEPING = new Set(['type', 'test', 'step']);

/** An event in one line. @param step the name of the step that it is about */
export function gistOf(event: RunEventUnion, step: string | undefined): string {
  const parts = event.type === 'stepDeclared' ? [stepTitle(event)] : [step, ...factsOf(event)];
  return withoutTerminalCodes(parts.filter(Boolean).join(' · ').slice(0, LONGEST)).replace(/\s+/g, ' ');
}

function factsOf(event: RunEventUnion): (string | undefined)[] {
  switch (event.type) {
    case 'stepFinished':
    case 'attemptFinished':
      return [event.status, event.failure?.message ?? event.reason];
    case 'checked':
      return [event.verdict, `${event.comparison.name} → ${valueLine(event.comparison.actual)}`];
    case 'logged':
      return [event.level, event.text];
    case 'noted':
    case 'reported':
      return [`${event.label} → ${valueLine(event.value)}`];
    case 'helperCalled':
      return [`${event.name}()`, event.source?.file];
    case 'sourceCaptured':
      return [`${event.file}:${event.firstLine}`];
    default:
      return Object.entries(event)
        .filter(([key]) => !BOOKKEEPING.has(key))
        .map(([key, value]) => `${key}: ${valueLine(value as string)}`);
  }
}
