import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { selectionOf } from '../../index';
import { RecordingSource } from '../../replay/recording-source';
import { expectAccessible, show } from '../../testing/dom';
import { parsed, transfers } from '../../testing/recordings';
import { customElement } from '../shared/define';

test.each([1280, 400])('at %i px a replay is accessible, fits, and has no run controls', async (width) => {
  await page.viewport(width, 720);
  onTestFinished(() => page.viewport(1280, 720));
  const replay = show('rb-replay', { recording: parsed(transfers) });
  replay.style.height = '';
  await expect.element(page.getByRole('region', { name: 'Failure' })).toBeVisible();
  expect(page.getByRole('button', { name: 'Run again' }).query()).toBeNull();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(width);
  await expectAccessible(replay);
});

test('a choice in a loose element moves a replay of the same source, and outlasts a seek', async () => {
  const source = new RecordingSource(transfers);
  show('rb-timeline', { source });
  const replay = show('rb-replay', { source, choice: {} });
  await page.getByRole('row', { name: 'Alice sends 30' }).first().click();
  source.player.seek(source.player.lastFrame - 1);
  await expect.element(page.getByRole('status', { name: 'Run status' })).toHaveTextContent('running');
  await expect.element(page.elementLocator(replay).getByRole('heading', { name: 'Alice sends 30' })).toBeVisible();
});

test('a jump to a moment between two steps shows the step that had just run', () => {
  const source = new RecordingSource(transfers);
  const selection = selectionOf(source);
  const sent = source.recording.frames.findIndex(({ changes }) =>
    changes[1]?.entities.some(
      (each) => each.entity === 'step' && each.name === 'Alice sends 30' && each.status === 'passed',
    ),
  );
  source.player.seek(sent);
  expect(selection.settle().step?.name).toBe('Alice sends 30');
});

test('a replay that leaves the page stops playing', async () => {
  const source = new RecordingSource(transfers);
  source.player.speed = 0;
  const replay = show('rb-replay', { source, autoplay: true });
  await expect.element(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  replay.remove();
  expect(source.player.playing).toBe(false);
});

test.each(['rb-replay', 'rb-run-view', 'rb-timeline', 'rb-graph', 'rb-details'] as const)(
  '%s says why its recording cannot be had',
  async (tag) => {
    vi.stubGlobal('fetch', () => Promise.resolve(new Response('', { status: 404 })));
    show(tag, { src: 'gone.json' });
    await expect.element(page.getByRole('alert')).toHaveTextContent('gone.json was answered with status 404');
  },
);

test('a second copy of an element leaves the first in place', () => {
  const first = customElements.get('rb-replay');
  customElement('rb-replay')(class extends HTMLElement {});
  expect(customElements.get('rb-replay')).toBe(first);
});
