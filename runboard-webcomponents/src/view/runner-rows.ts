import type { RunnerTest } from '../generated/records';
import { stepTitle } from './format';
import { haystackOf, holdsAll, wordsOf } from './search';
import type { Rows, TreeRow } from './tree-rows';

interface ListedTest {
  id: number;
  test: RunnerTest;
  /** Made when it is first searched. */
  haystack?: string;
}

export interface ListedFeature {
  id: number;
  name: string;
  /** Those that the filter lets through. */
  tests: ListedTest[];
  total: number;
}

/** A feature's line, or with `test` that of one of its tests. */
export interface RunnerRow extends TreeRow {
  feature: ListedFeature;
  test?: RunnerTest;
}

/** A runner's tests by feature. A line keeps its id across rebuilds, so that scroll, focus and folds stay with it. */
export class RunnerListing {
  private readonly ids = new Map<string, number>();
  private features: ListedFeature[] = [];

  replace(tests: readonly RunnerTest[]): void {
    const features = new Map<string, ListedFeature>();
    const taken = new Set<number>();
    for (const test of tests) {
      const name = test.feature;
      let feature = features.get(name);
      if (!feature) features.set(name, (feature = { id: this.idOf(`feature ${name}`), name, tests: [], total: 0 }));
      // Two modules may each have a test of one identity.
      let id = this.idOf(`test ${test.identity}`);
      for (let twin = 2; taken.has(id); twin++) id = this.idOf(`twin ${twin} ${test.identity}`);
      taken.add(id);
      feature.total = feature.tests.push({ id, test });
    }
    this.features = [...features.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
  }

  /** The features with the tests that hold every word of the query. */
  matching(query: string | undefined): ListedFeature[] {
    const words = wordsOf(query);
    if (words.length === 0) return this.features;
    const matches = (listed: ListedTest) => holdsAll((listed.haystack ??= textOf(listed.test)), words);
    return this.features
      .map((feature) => ({ ...feature, tests: feature.tests.filter(matches) }))
      .filter(({ tests }) => tests.length > 0);
  }

  private idOf(key: string): number {
    let id = this.ids.get(key);
    if (id === undefined) this.ids.set(key, (id = this.ids.size));
    return id;
  }
}

function textOf({ identity, name, feature, module, tags, steps }: RunnerTest): string {
  return haystackOf([identity, name, feature, module, ...tags, ...(steps ?? []).map(stepTitle)]);
}

/** @param folds whether each feature is open; one that is not in it is */
export function runnerRows(features: ListedFeature[], folds: ReadonlyMap<number, boolean>): Rows<RunnerRow> {
  const rows: RunnerRow[] = [];
  features.forEach((feature, at) => {
    const expanded = folds.get(feature.id) ?? true;
    rows.push({ id: feature.id, feature, depth: 0, position: at + 1, siblings: features.length, expanded });
    if (!expanded) return;
    const siblings = feature.tests.length;
    feature.tests.forEach(({ id, test }, place) =>
      rows.push({ id, feature, test, depth: 1, position: place + 1, siblings, expanded: undefined }),
    );
  });
  const places = new Int32Array(rows.reduce((most, { id }) => Math.max(most, id), 0) + 1).fill(-1);
  rows.forEach(({ id }, place) => (places[id] = place));
  return { length: rows.length, at: (index) => rows[index], placeOf: (id) => places[id] ?? -1 };
}
