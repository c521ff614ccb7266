import { expect, test } from 'vitest';
import { modelRoutePath, parseModelRoute, type ModelRoute } from './model-route';

const parse = (path: string) => parseModelRoute(new URL(path, location.href).searchParams);

test('all that the reader chose survives the address, whatever the names hold', () => {
  const route: ModelRoute = {
    page: 'event-model',
    model: 'a&b',
    run: 'r1',
    slice: '50% / #1',
    spec: 'Cart/adds(int)[1];',
    q: 'two words',
    chapter: 'Ü+',
    specs: 'without',
    hotspots: true,
    focus: '?',
    viewport: { x: -120_000, y: 40, k: 0.0123456 },
  };
  expect(parse(modelRoutePath(route))).toEqual(route);
});

test.each(['at=1_2', 'at=1_2_0', 'at=a_b_c', 'at=Infinity_0_1', 'specs=maybe', 'hotspots=0', 'slice='])(
  '%s is left out',
  (query) => {
    expect(parse(`event-model?${query}`)).toEqual({ page: 'event-model' });
  },
);
