import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import type { RunSummary } from '../../generated/records';
import type { RunControls } from '../../model/run-source';
import { expectAccessible, show, texts } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import './run-header';

function open(run: Partial<RunSummary>, some: Partial<RunControls> = {}) {
  const source = new MemorySource({ ...failedTransfer, summary: { ...failedTransfer.summary, ...run } });
  const controls = {
    refusal: undefined,
    endsWithPage: false,
    keepRunning: false,

    cancel: vi.fn(),
    keep: vi.fn(),
    ...some,
  };
  source.controls = controls;
  return { source, controls, header: show('rb-run-header', { source }) };
}

const button = (name: string) => page.getByRole('button', { name });

test('a live run that only publishes here cannot be cancelled', async () => {
  const { header } = open({ status: 'running', catalogued: false });
  await header.updateComplete;
  expect(texts(header, '.button')).toEqual([]);
});

test('a pass warns of the modules that were not heard from, and only notes an unknown verdict', async () => {
  const passed = (silent: number) => open({ status: 'passed', caveat: { text: 'Only till.', reported: 1, silent } });
  const headers = [passed(1).header, passed(0).header];
  await Promise.all(headers.map((header) => header.updateComplete));
  expect(headers.map((header) => texts(header, '.banner'))).toEqual([['Only till.'], []]);
  for (const header of headers) expect(texts(header, '.chip')).toContain('build’s verdict unknown');
});

test('a run names its replica only if it has one', async () => {
  const headers = [open({ replica: 'shop-1' }).header, open({}).header];
  await Promise.all(headers.map((header) => header.updateComplete));
  expect(headers.map((header) => texts(header, '.chip').filter((text) => text.startsWith('on ')))).toEqual([
    ['on shop-1'],
    [],
  ]);
});

test('a live run that ends with the page can be kept or cancelled', async () => {
  const { controls } = open({ status: 'running' }, { endsWithPage: true });
  await button('Keep running').click();
  await button('Cancel').click();
  expect(controls.keep).toHaveBeenCalledOnce();
  expect(controls.cancel).toHaveBeenCalledOnce();
});

test('a button that cannot work says why, and does nothing', async () => {
  const start = vi.fn();
  open({}, { rerun: { refusal: 'You lack the right.', failed: 0, start } });
  await button('Run again').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('You lack the right.');
  expect(start).not.toHaveBeenCalled();
});

test("a run's reason, lost events and faults show", async () => {
  const { source } = open({ status: 'inconclusive', reason: 'no test ran', lostEvents: 2 });
  source.changeOutline([
    { entity: 'fault', id: 9, at: 0, name: 'Set-up', failure: { kind: 'error', message: 'No database' } },
  ]);
  for (const text of ['inconclusive: no test ran', '2 events never arrived', 'No database']) {
    await expect.element(page.getByText(text)).toBeVisible();
  }
});

test('the release that was tested shows', async () => {
  open({ release: { version: '1.4.2', commit: '0123456789abcdef' } });
  await expect.element(page.getByText('release 1.4.2 · 0123456')).toBeVisible();
});

test('no lane of a run that is over is said to be running', async () => {
  const { source } = open({ status: 'orphaned', catalogued: false });
  const lane = { entity: 'lane' as const, openedAt: 0, finished: 0 };
  source.changeOutline([
    { ...lane, id: -10, name: 'fork 1', running: [2] },
    { ...lane, id: -11, name: 'fork 2', running: [] },
  ]);
  await expect.element(page.getByText('last seen in')).toBeVisible();
  await expect.element(page.getByText('never finished')).toBeVisible();
});

test('a lost worker shows its exit code and the end of its standard error, with no click', async () => {
  const { source, header } = open({ status: 'inconclusive', catalogued: false });
  const lost = 'Its process ended with exit code 137.';
  const errorTail = `${'noise\n'.repeat(60)}<b>Killed</b>`;
  source.changeOutline([
    { entity: 'lane', id: -10, name: 'shop', openedAt: 0, finished: 0, running: [], lost, errorTail },
  ]);
  await expect.element(page.getByText(lost)).toBeVisible();
  const tail = page.getByRole('group', { name: 'End of the standard error of shop' });
  await expect.element(tail).toHaveTextContent('<b>Killed</b>');
  const bottomOf = (element: Element | null) => element?.getBoundingClientRect().bottom ?? NaN;
  expect(bottomOf(tail.element().firstElementChild)).toBeLessThanOrEqual(bottomOf(tail.element()));
  await expectAccessible(header);
});

test('a pass that needed a retry is amber, as on the board', async () => {
  open({ status: 'passed', counts: { ...failedTransfer.summary.counts, failed: 0, passedOnRetry: 1 } });
  await expect.element(page.getByRole('status', { name: 'Run status' })).toHaveClass('warn');
});
