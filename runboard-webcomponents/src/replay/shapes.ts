import type { EntityUnion } from '../generated/records';
import { OUTCOMES, STATUS } from '../view/status';

type Test = (value: unknown) => boolean;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

const number: Test = Number.isFinite;
const text: Test = (value) => typeof value === 'string';
const status: Test = (value) => typeof value === 'string' && Object.hasOwn(STATUS, value);
const maybe = (test: Test) => (value: unknown) => value === undefined || test(value);
const list = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);

function shape(fields: Record<string, Test>): Test {
  const entries = Object.entries(fields);
  return (value) => isObject(value) && entries.every(([name, test]) => test(value[name]));
}

const counts = shape(Object.fromEntries(['total', ...OUTCOMES].map((name) => [name, number])));
const source = maybe(shape({ file: text, line: number }));
const parts = maybe(list(shape({ kind: text, lines: number })));
const failure = shape({ kind: text, message: text, stack: maybe(text), parts, source });
const table = shape({ columns: list(text), rows: list(shape({ verdict: text, differing: list(text) })) });
const ran = shape({ started: number, failed: number });
const ending = { status, endedAt: maybe(number), failure: maybe(failure), reason: maybe(text) };

const ENTITIES: Record<EntityUnion['entity'], Test> = {
  group: shape({ name: text, order: number, outcome: status, counts }),
  test: shape({ name: text, identity: text, tags: list(text), outcome: status, attempts: number }),
  lane: shape({ name: text, running: list(number), finished: number }),
  fault: shape({ name: text, failure }),
  attempt: shape({ number, startedAt: number, ...ending }),
  step: shape({ attempt: number, name: text, startedAt: maybe(number), source, ran: maybe(ran), ...ending }),
  helper: shape({ attempt: number, name: text, startedAt: maybe(number), source, calledAt: source, ran, ...ending }),
  edge: shape({ attempt: number, from: number, to: number }),
  check: shape({
    step: number,
    verdict: status,
    comparison: shape({ name: text, operator: text, table: maybe(table), source }),
  }),
  checkpoint: shape({ step: number, at: number, name: text }),
  branch: shape({ step: number, name: text, candidates: list(text), taken: text }),
  touch: shape({ attempt: number, step: maybe(number), kind: text, name: text }),
  note: shape({ step: maybe(number), label: text }),
  attachment: shape({ attempt: number, name: text, size: number, file: text }),
  log: shape({ attempt: number, at: number, text }),
  source: shape({ file: text, firstLine: number, lines: list(text) }),
};

/** Ids count away from zero and parents come first, so a tree that keeps this rule has no cycle. */
function followsItsParent({ id, parent, attempt, group, helper, caller }: Record<string, unknown>): boolean {
  if (typeof id !== 'number') return false;
  const earlier = [parent ?? attempt, helper, caller].every(
    (above) => above === undefined || (typeof above === 'number' && above * id > 0 && Math.abs(above) < Math.abs(id)),
  );
  return earlier && (group === undefined || (typeof group === 'number' && group < 0 && id > 0));
}

const entity: Test = (value) =>
  isObject(value) &&
  typeof value.entity === 'string' &&
  Object.hasOwn(ENTITIES, value.entity) &&
  ENTITIES[value.entity as EntityUnion['entity']](value) &&
  followsItsParent(value);

const summary = shape({ id: text, suite: text, status, counts, openedAt: number, reason: maybe(text) });
const changes = shape({ summary, test: maybe(number), entities: list(entity), removed: list(number) });

/** Whether a frame has the fields that the elements rely on. */
export const isFrame = shape({
  at: number,
  clock: number,
  changes: (value) => list(changes)(value) && (value as unknown[]).length > 0,
});

export const areSources = maybe(list(shape({ file: text, lines: list(text), omitted: number, link: maybe(text) })));
