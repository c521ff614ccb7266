import statements from '../../storybook/fixtures/statements.recording.json?raw';
import transfers from '../../storybook/fixtures/transfers.recording.json?raw';
import type { Recording } from '../generated/records';

/** The text of real recordings of the bank. */
export { statements, transfers };

export function parsed(text: string): Recording {
  return JSON.parse(text) as Recording;
}
