import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { all, expectAccessible, nextFrame, record, show, texts } from '../../testing/dom';
import { coverageOf, eventModel, slice } from '../../testing/event-models';
import { seededCoverage, seededModel } from '../../testing/seeded-model';
import { shopCoverage, shopModel } from '../../testing/shop-model';
import type { Viewport } from '../../view/viewport';
import './event-model-canvas';
import type { EventModelCanvas } from './event-model-canvas';

async function open(properties: Partial<EventModelCanvas> = {}) {
  const canvas = show('rb-event-model-canvas', { model: shopModel, coverage: shopCoverage, ...properties });
  await nextFrame();
  return canvas;
}

const heading = (name: string) => page.getByRole('option', { name: new RegExp(`^${name}(,|$)`) });
const boxes = (canvas: Element, selector: string) => all(canvas, selector).map((each) => each.getBoundingClientRect());
/** The size on the screen of a card's name. */
function nameSize(canvas: Element): number {
  const [card] = all(canvas, '.note-card');
  return card
    ? (parseFloat(getComputedStyle(card).fontSize) * card.getBoundingClientRect().width) / card.offsetWidth
    : 0;
}
const brightHeads = (canvas: Element) =>
  all(canvas, '.bright .tip').flatMap((path) => path.getAttribute('d')?.match(/M/g) ?? []).length;

test('a slice changes colour, icon and word with its coverage, and nothing moves', async () => {
  const canvas = await open({ coverage: coverageOf(shopModel, () => 'notRun') });
  const look = () => {
    const first = heading('Add item').element();
    return [getComputedStyle(first).boxShadow, first.querySelector('path')?.getAttribute('d'), first.ariaLabel];
  };
  const [before, cards, places] = [look(), all(canvas, '.note-card'), boxes(canvas, '.note-card, .heading')];
  canvas.coverage = coverageOf(shopModel, () => 'failed');
  await nextFrame();
  expect([before[2], look()[2]]).toEqual(['Add item, not run', 'Add item, failed']);
  expect(look().filter((each) => before.includes(each))).toEqual([]);
  expect(all(canvas, '.note-card').every((card, index) => card === cards[index])).toBe(true);
  expect(boxes(canvas, '.note-card, .heading').map((box) => box.toJSON() as unknown)).toEqual(
    places.map((box) => box.toJSON() as unknown),
  );
});

test('every card and lane is where the layout put it, so that the arrows meet them', async () => {
  const placed = all(await open(), '.note-card, .lane');
  expect(placed.some(({ classList }) => classList.contains('command'))).toBe(true);
  for (const each of placed) expect(getComputedStyle(each).margin, each.className).toBe('0px');
});

test('a small model starts whole, and a long one at its left at a readable size', async () => {
  const canvas = await open({ shown: new Set(['Add item', 'Show cart', 'Return item']) });
  await expect.element(heading('Return item')).toBeInViewport({ ratio: 0.9 });
  canvas.shown = undefined;
  await expect.element(heading('Place order')).toBeInViewport();
  await expect.element(heading('Add item')).toBeInViewport({ ratio: 0.9 });
  expect(nameSize(canvas)).toBeGreaterThan(10.4);
  await page.getByRole('button', { name: 'Fit' }).click();
  await expect.element(heading('Return item')).toBeInViewport({ ratio: 0.9 });
});

test('a click on a card opens its slice, and hovering over one brings out its arrows', async () => {
  const canvas = await open();
  const selected = record(canvas, 'rb-slice-select');
  await heading('Show cart').hover();
  await expect.poll(() => brightHeads(canvas)).toBe(4);
  await page.getByText('ItemAdded').click();
  expect(selected).toEqual([{ slice: 'Add item' }]);
  expect(brightHeads(canvas)).toBe(2);
});

test('the keyboard moves between slices from one tab stop, opens one and zooms', async () => {
  const canvas = await open();
  const [selected, viewports] = [record(canvas, 'rb-slice-select'), record(canvas, 'rb-viewport')];
  expect(all(canvas, '.viewport :is([tabindex], button, a)')).toHaveLength(1);
  all(canvas, '[role=listbox]')[0]?.focus();
  await userEvent.keyboard('{ArrowRight}{Enter}{End}{ArrowLeft}{Enter}');
  expect(selected).toEqual([{ slice: 'Show cart' }, { slice: 'Sales report' }]);
  await expect.element(heading('Sales report')).toBeInViewport({ ratio: 0.9 });
  await userEvent.keyboard('+0');
  const [panned, closer, whole] = viewports.slice(-3) as Viewport[];
  expect((closer?.k ?? 0) / (panned?.k ?? 0)).toBeCloseTo(1.3);
  expect(whole?.x).toBe(0);
});

test('focus leaves their colour to a slice and those linked to it', async () => {
  const canvas = await open({ selected: 'Show cart' });
  const focused = record(canvas, 'rb-slice-focus');
  await page.getByRole('button', { name: 'Focus' }).click();
  expect(texts(canvas, '.heading:not(.faded) .name')).toEqual(['Add item', 'Show cart', 'Remove item']);
  await page.getByRole('button', { name: 'Focus', pressed: true }).click();
  expect(focused).toEqual([{ slice: 'Show cart' }, { slice: undefined }]);
  expect(all(canvas, '.faded')).toEqual([]);
});

test('of 5,000 slices only those in view are drawn, wherever the minimap or a search leads', async () => {
  const model = seededModel(5000);
  const canvas = await open({ model, coverage: seededCoverage(model) });
  const columns = () => all(canvas, '.heading').map(({ dataset }) => Number(dataset.column));
  await page.getByRole('img', { name: 'Minimap' }).click();
  expect(columns().filter((index) => Math.abs(index - 2500) > 100)).toEqual([]);
  expect(columns().length).toBeGreaterThan(4);
  expect(all(canvas, '*').length).toBeLessThan(700);

  canvas.fit();
  await nextFrame();
  expect(all(canvas, '.note-card')).toEqual([]);
  expect(all(canvas, '*').length).toBeLessThan(200);

  const name = model.slices[4321]?.name ?? '';
  canvas.reveal(name);
  await expect.element(heading(name)).toBeInViewport({ ratio: 0.9 });
  expect(nameSize(canvas)).toBeGreaterThan(10.4);
});

test('a reported viewport restores the view, which a newer model then keeps', async () => {
  const first = await open();
  const viewports = record(first, 'rb-viewport') as Viewport[];
  all(first, '.viewport')[0]?.dispatchEvent(new WheelEvent('wheel', { deltaX: 700, cancelable: true }));
  await expect.poll(() => viewports.map(({ x }) => x)).toEqual([-700]);
  const place = () => heading('Request payment').element().getBoundingClientRect().left;
  const before = place();
  first.remove();

  const second = await open({ viewport: viewports[0] });
  expect(place()).toBeCloseTo(before, 1);
  second.model = structuredClone(shopModel);
  await nextFrame();
  expect(place()).toBeCloseTo(before, 1);
});

test('a kept viewport is corrected when the view moves by itself, and holds again when the reader goes back', async () => {
  const viewport = { x: -700, y: 0, k: 1 };
  const canvas = await open({ viewport });
  const viewports = record(canvas, 'rb-viewport') as Viewport[];
  canvas.selected = 'Add item';
  await expect.poll(() => viewports.map(({ x }) => x)).toEqual([0]);
  canvas.viewport = { ...viewport };
  await expect.element(heading('Add item')).not.toBeInViewport();
});

test('a drag pans, and opens nothing', async () => {
  const canvas = await open();
  const [selected, viewports] = [record(canvas, 'rb-slice-select'), record(canvas, 'rb-viewport') as Viewport[]];
  await userEvent.dragAndDrop(page.getByText('OrderFlagged'), page.getByText('ItemAdded'));
  expect(viewports.map(({ x }) => x < -400)).toEqual([true]);
  expect(selected).toEqual([]);
});

test.each([
  { x: NaN, y: 0, k: 1 },
  { x: 1e12, y: -1e12, k: 0 },
  { x: -1e12, y: 1e12, k: 1e9 },
])('a viewport of %j still shows slices, and the lanes’ labels', async (viewport) => {
  const canvas = await open({ viewport });
  expect(all(canvas, '.note-card, .patches path').length).toBeGreaterThan(0);
  await expect.element(page.getByText('Triggers')).toBeInViewport();
});

test('the name of a wide slice stays in sight while its start is out of view', async () => {
  const emits = Array.from({ length: 40 }, (_, index) => `Event${index}`);
  await open({ model: eventModel([slice('Import', 'command', { emits })]), viewport: { x: -900, y: 0, k: 1.5 } });
  await expect.element(page.getByText('Import', { exact: true })).toBeInViewport({ ratio: 0.8 });
});

test('names stay text, and one that is cut is whole in its title', async () => {
  const name = `<img src=x>${'VeryLong'.repeat(30)}`;
  const canvas = await open({ model: eventModel([slice(name, 'command', { emits: [name] }, { chapter: name })]) });
  expect(all(canvas, 'img')).toEqual([]);
  expect(all(canvas, '.note-card, .heading, .chapter').map(({ title }) => title.includes(name))).toEqual([
    true,
    true,
    true,
  ]);
});

test('it says why it is empty', async () => {
  const canvas = await open({ shown: new Set() });
  expect(texts(canvas, '.state')).toEqual(['No slice passes the filters.']);
  canvas.model = eventModel([]);
  await nextFrame();
  expect(texts(canvas, '.state')).toEqual(['This model has no slices yet.']);
});

test('it is accessible in every look', async () => {
  const canvas = await open({ selected: 'Add item', focused: 'Payments due', found: new Set(['Show cart']) });
  await page.getByRole('button', { name: 'Legend' }).click();
  await expectAccessible(canvas);
});
