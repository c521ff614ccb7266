import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { LogLine } from '../../generated/records';
import { all, expectAccessible, show, texts } from '../../testing/dom';
import { MemorySource } from '../../testing/memory-source';
import { ATTEMPT, check, logLine, step } from '../../testing/records';
import { RemarkFolds } from '../../view/remark-folds';
import '../timeline/timeline';

const chip = page.getByRole('button', { name: /log lines? (and|or) verdict/ });
const list = page.getByRole('list');

test('a chip counts a step’s remarks, and opens them in order by a click or a key', async () => {
  const judgement = { rubric: 'is polite', text: 'Thank you' };
  const source = MemorySource.ofTest([
    step(11, 'greets'),
    { entity: 'note', id: 12, attempt: ATTEMPT, step: 11, at: 0, label: 'total', value: 30 },
    check(13, 11, 'passed', { judgement }),
    check(14, 11, 'passed', {}),
    logLine(15, 11, '<b>slow</b>', { level: 'WARN', logger: 'shop.Till' }),
  ]);
  const timeline = show('rb-timeline', { source, attempt: ATTEMPT });
  await expect.element(chip).toHaveTextContent('3');
  await expect.element(list).not.toBeInTheDocument();

  await chip.click();

  await expect
    .poll(() => all(timeline, 'rb-remarks').flatMap((remarks) => texts(remarks, 'li')))
    .toEqual(['total → 30', 'judge · is polite · Thank you', 'WARN Till <b>slow</b>']);
  await expectAccessible(timeline);
  await page.getByText('greets').click();
  await userEvent.keyboard('i');
  await expect.element(list).not.toBeInTheDocument();
});

test('the list is open under a failed step and under a verdict that said no', async () => {
  const source = MemorySource.ofTest([
    step(11, 'fails', { status: 'failed' }),
    logLine(12, 11, 'last words'),
    step(13, 'goes on', { status: 'running' }),
    check(14, 13, 'failed', { judgement: { rubric: 'is polite', text: 'Go away' } }),
  ]);
  show('rb-timeline', { source, attempt: ATTEMPT });

  for (const text of ['last words', 'Go away']) await expect.element(page.getByText(text)).toBeVisible();
});

test('a choice holds for the same step in another run, not for its namesake, and only the latest are kept', () => {
  const twice = (id: number) => [step(id, 'polls'), step(id + 1, 'polls')] as const;
  const runOf = (steps: readonly ReturnType<typeof step>[]) =>
    MemorySource.ofTest(steps.flatMap((each) => [each, logLine(10_000 + each.id, each.id, 'line')])).store;
  new RemarkFolds().toggle(runOf(twice(11)), twice(11)[1]);

  const later = runOf(twice(50));
  expect(twice(50).map((each) => new RemarkFolds().isOpen(later, each))).toEqual([false, true]);

  const many = Array.from({ length: 500 }, (_, at) => step(100 + at, `step ${at}`));
  const store = runOf(many);
  for (const each of many) new RemarkFolds().toggle(store, each);
  expect(new RemarkFolds().isOpen(later, twice(50)[1])).toBe(false);
});

test('10,000 lines show their two ends, and more on request', async () => {
  const lines: LogLine[] = Array.from({ length: 10_000 }, (_, at) => logLine(100 + at, 11, `line ${at + 1}.`));
  const source = MemorySource.ofTest([step(11, 'chatters', { status: 'failed' }), ...lines]);
  show('rb-timeline', { source, attempt: ATTEMPT });
  await expect.element(page.getByText('line 10000.')).toBeInTheDocument();
  expect(page.getByRole('listitem').elements()).toHaveLength(25);

  await page.getByRole('button', { name: '9,976 more lines' }).click();

  await expect.element(page.getByText('line 212.')).toBeInTheDocument();
});
