import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import type { Envelope, RunEventUnion } from '../../generated/records';
import { expectAccessible, show, texts } from '../../testing/dom';
import { MemorySource } from '../../testing/memory-source';
import { changes } from '../../testing/records';
import './events';

const EVENTS: RunEventUnion[] = [
  { type: 'attemptStarted', test: 1 },
  { type: 'stepDeclared', test: 1, step: 1, kind: 'step', keyword: 'When', name: 'Alice pays' },
  { type: 'logged', test: 1, step: 1, text: 'card\naccepted' },
  { type: 'stepFinished', test: 1, step: 1, status: 'passed' },
];
const LOG = EVENTS.map((event, at): Envelope => ({ seq: at + 1, publisher: 'p', n: at + 1, at: 10 * at, event }));

/** A source whose log comes two events to a page. */
function sourceAt(cursor: number) {
  const source = Object.assign(MemorySource.ofTest([]), {
    down: false,
    moveTo: (seq: number) => source.store.apply(changes([], { test: 1, cursor: seq })),
    readEvents(_test: number, after: number) {
      const cursor = Math.min(after + 2, LOG.length);
      const events = LOG.slice(after, cursor);
      return source.down
        ? Promise.reject(new Error('The server does not answer.'))
        : Promise.resolve({ events, cursor, more: cursor < LOG.length });
    },
  });
  source.moveTo(cursor);
  return source;
}

test('the list follows the run forwards and back, filters, and shows the JSON of a selected event', async () => {
  const source = sourceAt(3);
  const events = show('rb-events', { source });
  await expect.element(page.getByText('3 events')).toBeVisible();
  expect(texts(events, '.line').at(-1)).toBe('+0.020 s logged Alice pays · card accepted');

  for (const cursor of [2, 4]) {
    source.moveTo(cursor);
    await expect.element(page.getByText(`${cursor} events`)).toBeVisible();
  }

  await page.getByLabelText('Filter events').fill('alice passed');
  await expect.element(page.getByText('1 event')).toBeVisible();
  await page.getByText('stepFinished').click();
  await expect.element(page.getByText('"status": "passed"')).toBeVisible();
  await expectAccessible(events);
});

test('events that cannot be read say why, and can be asked for again', async () => {
  const source = Object.assign(sourceAt(4), { down: true });
  show('rb-events', { source });
  await expect.element(page.getByRole('alert')).toHaveTextContent('The server does not answer.');

  source.down = false;
  await page.getByRole('button', { name: 'Try again' }).click();

  await expect.element(page.getByText('4 events')).toBeVisible();
});
