import type { CatalogEntry } from '../generated/records';
import { stepTitle } from './format';
import { searchFor } from './search';

/** The entries that match a query, by feature, in the catalog's order. */
export function featuresMatching(entries: CatalogEntry[], query: string | undefined): Map<string, CatalogEntry[]> {
  const search = searchFor(query);
  const features = new Map<string, CatalogEntry[]>();
  for (const entry of entries) {
    if (
      !search([
        entry.id,
        entry.description,
        ...entry.tags,
        ...entry.variants.map(({ name }) => name),
        ...entry.steps.map(stepTitle),
      ])
    )
      continue;
    const siblings = features.get(entry.feature);
    if (siblings) siblings.push(entry);
    else features.set(entry.feature, [entry]);
  }
  return features;
}

/** A broken entry is sent too: it then fails or is refused, where leaving it out would let the run pass without it. */
export function runnableIds(entries: CatalogEntry[]): string[] {
  return entries.filter((entry) => entry.allowed).map(({ id }) => id);
}
