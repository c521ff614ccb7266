import type {
  Coverage,
  Hotspot,
  MergedModel,
  MergedSlice,
  Role,
  SliceKind,
  SliceLink,
  SliceState,
} from '../generated/records';

type Roles = Partial<Record<Role, string[]>>;

export function slice(name: string, kind: SliceKind | undefined, roles: Roles = {}, some: Partial<MergedSlice> = {}) {
  const elements = Object.entries(roles).flatMap(([role, names]) =>
    names.map((each) => ({ role: role as Role, name: each, sources: ['application'] })),
  );
  const made: MergedSlice = { name, kind, sources: ['application'], elements, specifications: [], hotspots: [] };
  return { ...made, ...some };
}

/** Links each emitted event to those who consume it, and a view's read model to the other slices that have it. */
export function eventModel(slices: MergedSlice[], name = 'shop'): MergedModel {
  const givers = new Map<string, [number, number][]>();
  const links: SliceLink[] = [];
  slices.forEach(({ kind, elements }, at) =>
    elements.forEach(({ role, name }, index) => {
      if (role === 'emits' || (role === 'readModel' && kind === 'view'))
        givers.set(name, [...(givers.get(name) ?? []), [at, index]]);
    }),
  );
  slices.forEach(({ kind, elements }, toSlice) =>
    elements.forEach(({ role, name }, toElement) => {
      if (role === 'consumes' || (role === 'readModel' && kind !== 'view'))
        for (const [fromSlice, fromElement] of givers.get(name) ?? [])
          links.push({ fromSlice, fromElement, toSlice, toElement });
    }),
  );
  const chapters = [...new Set(slices.flatMap(({ chapter }) => chapter ?? []))];
  return { name, sources: [], chapters, slices, links, warnings: [] };
}

export function coverageOf(model: MergedModel, stateOf: (slice: MergedSlice, index: number) => SliceState): Coverage {
  const slices = model.slices.map((each, index) => ({
    name: each.name,
    state: stateOf(each, index),
    specifications: [],
    runnable: [],
    runners: [],
  }));
  const counts = { passed: 0, passedOnRetry: 0, failed: 0, running: 0, notRun: 0, unspecified: 0 };
  for (const { state } of slices) counts[state]++;
  const hotspots = model.slices.filter((each) => each.hotspots.length > 0).length;
  return { model: model.name, runs: [], counts: { ...counts, total: slices.length, hotspots }, slices };
}

export function pendingHotspot(specification: string): Hotspot {
  return { kind: 'pending', text: `“${specification}” is pending.`, claims: [], specification };
}

/** The application says that a slice emits both events, and the specifications see only the first. */
export function disagreement(agreed: string, disputed: string): Hotspot {
  const claims = [
    { source: 'application', names: [agreed, disputed], disputed: [disputed] },
    { source: 'specifications', names: [agreed], disputed: [] },
  ];
  return { kind: 'disagreement', text: 'The sources disagree about what it emits.', role: 'emits', claims };
}
