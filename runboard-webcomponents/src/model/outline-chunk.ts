import type { EntityUnion, Outcome, OutlineChunk, TestCase, TestColumns } from '../generated/records';

/** The entities that a chunk of the compact outline stands for. */
export function entitiesIn(chunk: OutlineChunk): EntityUnion[] {
  return [...chunk.entities, ...testsIn(chunk.tests)];
}

function testsIn(columns: TestColumns): TestCase[] {
  let id = 0;
  let lastStart = 0;
  return columns.id.map((step, at) => {
    const sinceLast = optional(columns.startedAt[at]);
    const millis = optional(columns.millis[at]);
    const startedAt = sinceLast === undefined ? undefined : (lastStart += sinceLast);
    return {
      entity: 'test' as const,
      id: (id += step),
      group: optional(columns.group[at]),
      identity: columns.identity[at] as string,
      name: columns.name[at] as string,
      description: optional(columns.description[at]),
      tags: columns.tags[at] as string[],
      outcome: columns.outcome[at] as Outcome,
      attempts: columns.attempts[at] as number,
      startedAt,
      endedAt: millis === undefined ? undefined : lastStart + millis,
      message: optional(columns.message[at]),
      errorType: optional(columns.errorType[at]),
      thrownAt: optional(columns.thrownAt?.[at]),
      variant: optional(columns.variant?.[at]),
      parameters: optional(columns.parameters?.[at]),
    } satisfies Record<keyof TestCase, unknown>;
  });
}

/** In a list, the server writes an absent value as null. */
function optional<T>(value: T | null | undefined): T | undefined {
  return value ?? undefined;
}
