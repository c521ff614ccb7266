import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { EntityUnion, Failure, SourceFile, SourceName } from '../../generated/records';
import { namedAmong } from '../../model/source-name';
import { all, expectAccessible, record, show, texts } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import { attempt, ATTEMPT, changes, check, step, summary } from '../../testing/records';
import './code';

const MAIN = 'shop/Orders.java';
const HELPER = 'shop/Steps.java';
const at = (line: number, file = MAIN) => ({ file, line });
const failure: Failure = { kind: 'assertion', type: 'AssertionError', message: 'total', expected: 3, actual: 4 };

function kept(file: string, length: number, more: Partial<SourceFile> = {}): SourceFile {
  const lines = Array.from({ length }, (_, index) => `call("<b>${index + 1}</b>");`);
  return { file, lines, omitted: 0, draft: false, stale: false, ...more };
}

function sourceOf(entities: EntityUnion[], files: SourceFile[]) {
  const sourceFile = (name: SourceName) => Promise.resolve(namedAmong(files, name));
  return Object.assign(MemorySource.ofTest(entities), { sourceFile });
}

function loopOf(iterations: number, failing: number): EntityUnion[] {
  const rounds = Array.from({ length: iterations }, (_, index) => {
    const id = 1000 + 2 * index;
    const ending = { status: index === failing ? 'failed' : 'passed', startedAt: index, endedAt: index + 2 } as const;
    return [
      step(id, `#${index + 1}`, { kind: 'iteration', parent: 1, source: at(4000), ...ending }),
      step(id + 1, 'pays', {
        parent: id,
        source: at(4001),
        failure: index === failing ? { ...failure, source: at(4002) } : undefined,
        ...ending,
      }),
    ];
  });
  return [step(1, 'each', { kind: 'loop', status: 'failed', source: at(4000) }), ...rounds.flat()];
}

test('a long loop in a long file is summed up on its lines, and leads to each iteration', async () => {
  const source = sourceOf(loopOf(10_000, 6), [kept(MAIN, 5000)]);
  const code = show('rb-code', { source, attempt: ATTEMPT, step: 1013 });
  const chosen = record(code, 'rb-select-step');
  await expect.poll(() => texts(code, '.tally')).toEqual(['10,000 × · 1 failed', '10,000 × · 1 failed']);
  await expect.element(page.getByRole('region', { name: 'Failure on line 4002' })).toBeInViewport();
  await expect.poll(() => all(code, '.line').length).toBeLessThan(250);

  await page.getByRole('button', { name: /^Line 4001/ }).click();
  await expect.element(page.getByRole('spinbutton')).toHaveValue(7);
  await page.getByRole('spinbutton').fill('9000');
  expect(chosen.at(-1)).toEqual({ id: 1001 + 2 * 8999, passing: true });
});

test('the file that failed comes first, and the line that called its helper leads there', async () => {
  const ran = { started: 1, failed: 1 };
  const source = sourceOf(
    [
      attempt({ status: 'failed', failure, failedStep: 3 }),
      step(1, 'opens', { source: at(2) }),
      { entity: 'helper', id: 2, attempt: ATTEMPT, name: 'pays', calledAt: at(3), status: 'failed', ran },
      step(3, 'pays', {
        helper: 2,
        status: 'failed',
        source: at(5, HELPER),
        failure: { ...failure, source: at(7, HELPER) },
      }),
      check(4, 3, 'passed', { source: at(6, HELPER) }),
    ],
    [kept(MAIN, 9, { stale: true }), kept(HELPER, 9, { omitted: 12 })],
  );
  const code = show('rb-code', { source, attempt: ATTEMPT, file: MAIN, line: 2 });
  await expect.element(page.getByText('its lines may not match')).toBeVisible();
  expect(texts(code, '.files button')).toEqual(['Steps.java', 'Orders.java']);
  await expect.poll(() => texts(code, '[aria-current] .is-string')).toEqual(['"<b>2</b>"']);

  await page.getByRole('button', { name: 'Failed at Steps.java:7' }).click();
  await expect.element(page.getByText('AssertionError')).toBeVisible();
  await expect.element(page.getByRole('button', { name: 'Line 6, pays: passed' })).toBeVisible();
  await expect.element(page.getByText('12 more lines not kept')).toBeVisible();
  await expectAccessible(code);
});

test('the keyboard goes from step to step and sets breakpoints, and the paused line is marked', async () => {
  const steps = [step(1, 'first', { source: at(2) }), step(2, 'second', { source: at(5), status: 'planned' })];
  const source = sourceOf([...steps, check(3, 1, 'passed', { source: at(3) })], [kept(MAIN, 9)]);
  const code = show('rb-code', { source, attempt: ATTEMPT, breakpoints: [at(5)], pausedAt: 2 });
  const toggled = record(code, 'rb-toggle-breakpoint');
  await expect.poll(() => all(code, '.breakpoint').map((dot) => dot.ariaPressed)).toEqual(['false', 'true']);
  expect(texts(code, '.paused .number')).toEqual(['5']);
  all(code, '.scroller')[0]?.focus();
  await userEvent.keyboard('{ArrowUp}b{ArrowUp}b');
  expect(toggled).toEqual([at(2)]);
  await expectAccessible(code);
});

test('a draft gives way to the whole text when the run ends', async () => {
  const files = [kept(MAIN, 1, { draft: true, lines: ['call("•••••");'] })];
  const source = sourceOf([step(1, 'first', { source: at(1) })], files);
  source.store.apply(changes([], { summary: summary({ status: 'running' }) }));
  const code = show('rb-code', { source, attempt: ATTEMPT });
  await expect.element(page.getByText('hidden until the run ends')).toBeVisible();
  files[0] = kept(MAIN, 1);
  source.store.apply(changes([], { summary: summary({ status: 'passed' }) }));
  await expect.poll(() => texts(code, '.line code')).toEqual(['call("<b>1</b>");']);
});

test('a run that has only excerpts shows them, with the failure on its line', async () => {
  const code = show('rb-code', { source: MemorySource.ofTest(failedTransfer.details.get(3) ?? []), attempt: ATTEMPT });
  await expect.poll(() => texts(code, '.number')).toEqual(['47', '48', '49']);
  await expect.element(page.getByRole('region', { name: 'Failure on line 48' })).toBeVisible();
});

test.each([
  ['https://git.example/Orders.java#L{line}', ['https://git.example/Orders.java#L8']],
  ['javascript:alert({line})', []],
])('without its text, a line links to %s only if that is a web address', async (link, expected) => {
  const source = sourceOf([step(1, 'first', { source: at(8) })], [kept(MAIN, 0, { link })]);
  const code = show('rb-code', { source, attempt: ATTEMPT });
  await expect.element(page.getByText('How to include the sources')).toBeVisible();
  expect(all(code, '.line a').map((anchor) => anchor.getAttribute('href'))).toEqual(expected);
});
