import type { CatalogListing, PlanDefinition } from '../../generated/records';
import type { Choice } from '../../view/plan-text';

const USUAL_RUNGS = ['smoke', 'core', 'edge'];

/** A new plan lacks only its scenarios. A new ladder has a rung for each of the usual tags that the catalog has. */
export function newDraft(ladder: boolean, catalog: CatalogListing, taken: string[]): PlanDefinition {
  const pace = { maxInFlight: 4, autoTopUp: 'asRunsEnd' } as const;
  if (!ladder) return { name: freeName('What is flaky', taken), target: 20, order: 'byScenario', ...pace };
  const tagged = USUAL_RUNGS.filter((tag) => catalog.entries.some(({ tags }) => tags.includes(tag)));
  const rungs =
    tagged.length > 0 ? tagged.map((tag) => ({ name: tag, tag, target: 1 })) : [{ name: 'smoke', target: 1 }];
  return { name: freeName('Ladder', taken), rungs, order: 'byRung', ...pace };
}

export function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** The variants of the scenarios that a draft chooses, and any other that it names. */
export function variantsOnOffer(draft: PlanDefinition, { entries, collections }: CatalogListing): string[] {
  const choices: Choice[] = draft.rungs ?? [draft];
  const tags = new Set(choices.map(({ tag }) => tag));
  const ids = new Set(
    choices.flatMap(({ scenarios = [], collection }) => [
      ...scenarios,
      ...(collections.find(({ id }) => id === collection)?.members ?? []),
    ]),
  );
  const chosen = entries.filter((entry) => ids.has(entry.id) || entry.tags.some((tag) => tags.has(tag)));
  return [
    ...new Set([...chosen.flatMap(({ variants }) => variants.map(({ name }) => name)), ...(draft.variants ?? [])]),
  ];
}

/** The list with these added at its end or taken out; undefined if that leaves none. */
export function toggled(list: string[] | undefined, some: string[], on: boolean): string[] | undefined {
  const next = on ? [...new Set([...(list ?? []), ...some])] : list?.filter((each) => !some.includes(each));
  return next?.length ? next : undefined;
}
