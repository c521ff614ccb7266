import { html } from 'lit';
import { loadEventModelCanvas, type EventModelCanvas } from '../../src/index';
import { eventModel, slice } from '../../src/testing/event-models';
import { seededCoverage, seededModel } from '../../src/testing/seeded-model';
import { shopCoverage, shopModel } from '../../src/testing/shop-model';

export default { title: 'Event Model canvas', loaders: [async () => void (await loadEventModelCanvas())] };

const canvas = ({ model, coverage, shown, found, selected, focused }: Partial<EventModelCanvas>) =>
  html`<rb-event-model-canvas
    .model=${model}
    .coverage=${coverage}
    .shown=${shown}
    .found=${found}
    .selected=${selected}
    .focused=${focused}
  ></rb-event-model-canvas>`;

const shop = { model: shopModel, coverage: shopCoverage };

export const Shop = () => canvas(shop);
export const NoRun = () => canvas({ model: shopModel });
export const FoundAndSelected = () =>
  canvas({ ...shop, found: new Set(['Payments due', 'Request payment']), selected: 'Place order' });
export const Focused = () => canvas({ ...shop, focused: 'Payments due' });
export const Filtered = () => canvas({ ...shop, shown: new Set(['Show cart', 'Remove item', 'Order status']) });
export const FortyEvents = () => {
  const emits = Array.from({ length: 40 }, (_, index) => `Line${index + 1}Imported`);
  return canvas({ model: eventModel([slice('Import', 'command', { command: ['ImportLedger'], emits })]) });
};
export const FiveHundredSlices = () => {
  const model = seededModel(500);
  return canvas({ model, coverage: seededCoverage(model) });
};
export const Empty = () => canvas({ model: eventModel([]) });
export const Loading = () => canvas({});
