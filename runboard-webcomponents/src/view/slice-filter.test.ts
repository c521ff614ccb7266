import { expect, test } from 'vitest';
import { BANK } from '../testing/served-model';
import { SliceFinder, type SliceFilter } from './slice-filter';

function finder(filter: SliceFilter, query?: string, model = BANK): SliceFinder {
  const made = new SliceFinder(model);
  made.apply(filter, query);
  return made;
}

test.each<[SliceFilter, string[] | undefined]>([
  [{}, undefined],
  [{ chapter: 'Transfers' }, ['Send money', 'Statement']],
  [{ specs: 'without' }, ['Statement']],
  [{ chapter: 'Transfers', specs: 'with' }, ['Send money']],
  [{ hotspots: true }, ['Freeze account']],
  [{ chapter: 'Loans' }, []],
])('the filter %o shows %o', (filter, names) => {
  expect(finder(filter).shown).toEqual(names && new Set(names));
});

test('a slice whose specifications are all pending is without one', () => {
  const slices = BANK.slices.map((slice) => ({
    ...slice,
    specifications: slice.specifications.map((each) => ({ ...each, pending: true })),
  }));
  expect(finder({ specs: 'without' }, undefined, { ...BANK, slices }).shown?.size).toBe(4);
});

test('a query finds the names of slices and of their types, in any case, among those shown', () => {
  expect(finder({}, 'accountOPENED').found).toEqual(new Set(['Open account', 'Statement']));
  expect(finder({}, 'statement opened').found).toEqual(new Set(['Statement']));
  expect(finder({ chapter: 'Accounts' }, 'opened').found).toEqual(new Set(['Open account']));
  expect(finder({}, '  ').found).toBeUndefined();
});

test('stepping goes from any slice to the nearest match, and round at the ends', () => {
  const opened = finder({}, 'opened');
  const from = [undefined, 'Open account', 'Send money', 'Statement'];
  expect(from.map((name) => opened.step(name, 1))).toEqual(['Open account', 'Statement', 'Statement', 'Open account']);
  expect(from.map((name) => opened.step(name, -1))).toEqual(['Statement', 'Statement', 'Open account', 'Open account']);
  expect(finder({}, 'nothing').step(undefined, 1)).toBeUndefined();
});

test('typing leaves the set of shown slices the same object', () => {
  const accounts = finder({ chapter: 'Accounts' });
  const { shown } = accounts;
  accounts.apply({ chapter: 'Accounts' }, 'open');
  expect(accounts.shown).toBe(shown);
});
