import type { SliceKind, SliceState } from '../generated/records';
import { STATUS, type StatusIcon, type Tone } from './status';

/** How each state of a slice reads, in the order in which a legend shows them. */
export const SLICE_STATE: Record<SliceState, { word: string; tone: Tone | 'drift'; icon: StatusIcon | 'question' }> = {
  passed: STATUS.passed,
  failed: STATUS.failed,
  passedOnRetry: STATUS.passedOnRetry,
  running: STATUS.running,
  notRun: { word: 'not run', tone: 'drift', icon: 'ring' },
  unspecified: { word: 'no specification', tone: 'drift', icon: 'question' },
};

export const SLICE_STATES = Object.keys(SLICE_STATE) as readonly SliceState[];

export const SLICE_KIND: Record<SliceKind, string> = {
  command: 'Command',
  view: 'View',
  automation: 'Automation',
  translation: 'Translation',
};
