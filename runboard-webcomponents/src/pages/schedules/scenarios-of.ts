import type { CatalogEntry, CatalogListing, ScheduledWork } from '../../generated/records';

/** The scenarios that some work picks, allowed or not. */
export function scenariosOf({ entries, collections }: CatalogListing, work: ScheduledWork): CatalogEntry[] {
  const members = collections.find(({ id }) => id === work.collection)?.members ?? [];
  const ids = new Set([...(work.scenarios ?? []), ...members]);
  return entries.filter(
    ({ id, feature, tags }) =>
      work.all === true ||
      ids.has(id) ||
      work.features?.includes(feature) ||
      tags.some((tag) => work.tags?.includes(tag)),
  );
}
