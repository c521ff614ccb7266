import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { MergedModel } from '../../src/index';
import { shopCoverage, shopModel } from '../../src/testing/shop-model';
import { MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadPage = async () => void (await import('../../src/pages/event-model-page/event-model-page'));

export default { title: 'Event Model page', loaders: [loadPage] };

const checkout = { repository: 'acme/shop', branch: 'main' };
const shop: MergedModel = {
  ...shopModel,
  sources: [
    { name: 'shop', kind: 'application', at: Date.now() - 2 * 3_600_000, slices: shopModel.slices.length, checkout },
    { name: 'workshop', kind: 'pushed', at: Date.now() - 15 * 24 * 3_600_000, slices: 3, checkout },
  ],
};

function story(query: Record<string, string>, models = [shop]): StoryObj {
  const listings = models.map((model) => ({ ...model, slices: model.slices.length, noRunsOfItsRepository: false }));
  const answers = {
    'event-models': { models: listings, first: models[0]?.name },
    'event-model': models[0],
    'event-model/coverage': shopCoverage,
    'event-model/touches': { slice: query.slice, tests: [] },
  };
  const page = `event-model?${new URLSearchParams(query).toString()}`;
  return {
    beforeEach: () => serveRecorded('open', answers),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

const disputed = shop.slices.find(({ hotspots }) => hotspots.some(({ claims }) => claims.length > 0));

export const Model = story({});
export const SliceWithADisagreement = story({ slice: disputed?.name ?? '' });
export const FoundAmongSeveralModels = story({ q: 'payment' }, [shop, { ...shop, name: 'warehouse' }]);
export const NothingPassesTheFilters = story({ chapter: 'Returns by post' });
export const NoSuchSlice = story({ slice: 'Haggle' });
export const NoModelYet = story({}, []);
