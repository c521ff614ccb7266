import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { Attachment, RunImage } from '../../generated/records';
import { expectAccessible, record, show } from '../../testing/dom';
import { MemorySource } from '../../testing/memory-source';
import { ATTEMPT, step } from '../../testing/records';
import '../run-view/run-view';
import './lightbox';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="2000"/>')}`;

function image(id: number, some: Partial<RunImage> = {}): RunImage {
  const place = { test: 1, testName: 'A test', attemptStatus: 'passed', step: 20, stepStatus: 'passed' } as const;
  return { id, name: `shot ${id}`, file: `${id}.png`, ...place, stepTitle: `When step ${id}`, ...some };
}

function sourceWith(images: () => Promise<RunImage[]>) {
  const file: Attachment = {
    entity: 'attachment',
    id: 30,
    attempt: ATTEMPT,
    step: 20,
    at: 0,
    name: 'own',
    size: 1,
    file: '30.png',
  };
  return Object.assign(MemorySource.ofTest([step(20, 'clicks'), file]), {
    attachmentUrl: (name: string) => (name === 'broken.png' ? 'data:image/png,' : `${PICTURE}#${name}`),
    images: async () => ({ images: await images(), more: false }),
  });
}

const THREE = () =>
  Promise.resolve([
    image(30),
    image(31, { testName: '<b>Other</b>', attempt: 2, stepStatus: 'failed' }),
    image(32, { file: 'broken.png' }),
  ]);
const dialog = page.getByRole('dialog');

test('keys and arrows go through the images of all tests, and stop at the ends', async () => {
  const lightbox = show('rb-lightbox', { source: sourceWith(THREE), image: 30 });
  const moves = record(lightbox, 'rb-image');
  await expect.element(dialog).toHaveTextContent('1 of 3');

  await userEvent.keyboard('{ArrowLeft}{ArrowRight}');
  await expect.element(dialog).toHaveTextContent('When step 31 failed · <b>Other</b> · attempt 2 · shot 31');
  await expectAccessible(lightbox);
  await page.getByRole('button', { name: 'Next image' }).click();
  await expect.element(page.getByRole('alert')).toHaveTextContent('missing or damaged');
  await userEvent.keyboard('{ArrowRight}{Escape}');

  await expect.poll(() => moves).toEqual([{ id: 31 }, { id: 32 }, { id: undefined }]);
});

test('a large image fits the window until its actual size is asked for', async () => {
  show('rb-lightbox', { source: sourceWith(THREE), image: 30 });
  await expect.element(dialog).toHaveTextContent('1 of 3');
  const size = () => page.getByAltText('shot 30').element().getBoundingClientRect();
  await expect.poll(() => size().width).toBeGreaterThan(0);
  expect(size().bottom).toBeLessThanOrEqual(innerHeight);
  expect(size().width / size().height).toBeCloseTo(1.5, 1);

  await userEvent.keyboard('z');

  await expect.poll(() => size().width).toBe(3000);
  expect(size().left).toBeGreaterThanOrEqual(0);
});

test("without the run's list, the open test's image still shows, and the trouble is said", async () => {
  show('rb-lightbox', { source: sourceWith(() => Promise.reject(new Error('The board is away.'))), image: 30 });

  await expect.element(dialog).toHaveTextContent('cannot be listed. The board is away.');
  await expect.element(page.getByAltText('own')).toBeVisible();
});

test("in a run's view the image is part of the choice, and closing gives the focus back", async () => {
  const view = show('rb-run-view', { source: sourceWith(THREE), choice: { test: 1, step: 20 } });
  const thumbnail = page.getByRole('button', { name: 'Attached picture own' });

  await thumbnail.click();
  await expect.element(dialog).toHaveTextContent('1 of 3');
  expect(view.choice).toMatchObject({ step: 20, image: 30 });
  await page.getByRole('button', { name: 'Close', exact: true }).click();

  await expect.poll(() => thumbnail.element().matches(':focus')).toBe(true);
  expect(view.choice?.image).toBeUndefined();
});
