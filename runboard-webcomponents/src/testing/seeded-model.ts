import type { Coverage, MergedModel, Role, SliceKind, SliceState } from '../generated/records';
import { coverageOf, eventModel, pendingHotspot, slice } from './event-models';

const THINGS = ['Order', 'Invoice', 'Parcel', 'Refund', 'Review', 'Voucher', 'Account'];
const DEEDS = ['Open', 'Confirm', 'Amend', 'Check', 'Reject', 'Export'];
const KINDS: SliceKind[] = ['command', 'view', 'automation', 'translation'];
const ROLES: Role[] = ['trigger', 'command', 'handler', 'aggregate', 'projection', 'externalSystem', 'error'];

function randomFrom(seed: number) {
  let state = (seed * 7919) % 2147483647 || 1;
  return (below: number) => (state = (state * 48271) % 2147483647) % below;
}

/** A model of any size, shaped like a real one: most events are consumed nearby, and a few far away or earlier. */
export function seededModel(size: number, seed = 1): MergedModel {
  const random = randomFrom(seed);
  const kindAt = (index: number) => KINDS[[0, 1, 0, 0, 1, 2, 0, 1, 3, 1][index % 10] ?? 0];
  const thingAt = (index: number) => `${THINGS[Math.floor(index / 10) % THINGS.length] ?? ''}${index}`;
  const deedAt = (index: number) => DEEDS[index % DEEDS.length] ?? '';
  const eventAt = (index: number) => `${thingAt(index)}${deedAt(index)}ed`;
  const slices = Array.from({ length: size }, (_, index) => {
    const [kind, thing, deed] = [kindAt(index), thingAt(index), deedAt(index)];
    const consumed = () => {
      const at = Math.max(0, Math.min(size - 1, random(25) === 0 ? random(size) : index + 1 - random(7)));
      return eventAt(kindAt(at) === 'view' ? at - 1 : at);
    };
    const consumes = [...new Set(Array.from({ length: kind === 'view' ? 1 + random(3) : 1 }, consumed))];
    const emits = [eventAt(index), ...(random(5) === 0 ? [`${thing}Flagged`] : [])];
    const some = {
      chapter: `${THINGS[Math.floor(index / 10) % THINGS.length] ?? ''}s ${Math.floor(index / 10) + 1}`,
      hotspots: random(20) === 0 ? [pendingHotspot(`${deed} twice`)] : [],
    };
    if (kind === 'view')
      return slice(`Show ${thing}`, kind, { trigger: [`${thing} page`], consumes, readModel: [`${thing}View`] }, some);
    const start =
      kind === 'command'
        ? { trigger: [`${thing} form`] }
        : kind === 'automation'
          ? { consumes: consumes.filter((event) => event !== emits[0]), handler: [`${thing}Policy`] }
          : { externalSystem: ['Carrier'], consumes: [`${thing}Notice`] };
    return slice(`${deed} ${thing}`, kind, { ...start, command: [deed + thing], emits }, some);
  });
  return eventModel(slices);
}

/** Any roles in any numbers, whatever the kind, with links in all directions. */
export function tangledModel(size: number, seed: number): MergedModel {
  const random = randomFrom(seed);
  const names = (prefix: string, pool: number) => {
    const length = random(40) === 0 ? 40 : ([0, 0, 0, 1, 1, 1, 2, 4][random(8)] ?? 0);
    return [...new Set(Array.from({ length }, () => `${prefix}${random(pool)}`))];
  };
  const slices = Array.from({ length: size }, (_, index) =>
    slice(`Slice ${index}`, KINDS[random(5)], {
      ...Object.fromEntries(ROLES.map((role) => [role, names(role, 100)])),
      emits: names('Event', 3 * size),
      consumes: names('Event', 3 * size),
      readModel: names('View', size),
    }),
  );
  return eventModel(slices);
}

/** Mostly passed, with some of every other state. */
export function seededCoverage(model: MergedModel, seed = 1): Coverage {
  const random = randomFrom(seed);
  const others: SliceState[] = ['failed', 'passedOnRetry', 'notRun', 'unspecified', 'unspecified'];
  return coverageOf(model, () => others[random(30)] ?? 'passed');
}
