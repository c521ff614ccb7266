import { expect, test } from 'vitest';
import { all, expectAccessible, show, texts } from '../../testing/dom';
import './failure-card';

test('short values stand side by side, a null among them, and the stack is folded', async () => {
  const card = show('rb-failure-card', {
    failure: { kind: 'assertion', message: 'wrong', expected: 0, actual: null, stack: 'at a' },
  });
  await card.updateComplete;
  expect(texts(card, 'dt, dd')).toEqual(['Expected', '0', 'Actual', 'null']);
  expect(all(card, 'details:not([open])')).toHaveLength(1);
});

test('long values show as a difference', async () => {
  const sentence = (amount: number) => `Alice sent ${amount} to Bob on the first of the month`;
  const card = show('rb-failure-card', {
    failure: { kind: 'assertion', message: 'wrong', expected: sentence(30), actual: sentence(29) },
  });
  await card.updateComplete;
  expect(texts(card, 'mark')).toEqual(['30', '29']);
  await expectAccessible(card);
});

test('values that need not be equal get no diff, and a side that was never seen is left out', async () => {
  const failure = { kind: 'assertion', message: 'wrong', expected: 'fee', actual: 'a'.repeat(50) } as const;
  const card = show('rb-failure-card', { failure, operator: 'contains' });
  await card.updateComplete;
  expect(texts(card, 'dt')).toEqual(['Expected: contains', 'Actual']);
  card.failure = { ...failure, expected: undefined };
  await card.updateComplete;
  expect(texts(card, 'dt')).toEqual(['Actual']);
});

test('markup in a message stays text', async () => {
  const card = show('rb-failure-card', { failure: { kind: 'error', type: 'IOException', message: '<img src=x>' } });
  await card.updateComplete;
  expect(texts(card, 'p')).toEqual(['IOException', '<img src=x>']);
});
