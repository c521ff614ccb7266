import type { EntityUnion, Outcome, OutlineChunk, TestCase, TestColumns } from '../generated/records';

/** The entities that a chunk of the compact outline stands for. */
export function entitiesIn(chunk: OutlineChunk): EntityUnion[] {
  return [...chunk.entities, ...testsIn(chunk.tests)];
}

function testsIn(columns: TestColumns): TestCase[] {
  let id = 0;
  let lastStart = 0;
  return columns.id.map((step, at) => {
    // In a list, the server writes an absent value as null.
    const sinceLast = columns.startedAt[at] ?? undefined;
    const millis = columns.millis[at] ?? undefined;
    const startedAt = sinceLast === undefined ? undefined : (lastStart += sinceLast);
    return {
      entity: 'test' as const,
      id: (id += step),
      group: columns.group[at] ?? undefined,
      identity: columns.identity[at] as string,
      name: columns.name[at] as string,
      description: columns.description[at] ?? undefined,
      tags: columns.tags[at] as string[],
      outcome: columns.outcome[at] as Outcome,
      attempts: columns.attempts[at] as number,
      startedAt,
      endedAt: millis === undefined ? undefined : lastStart + millis,
      message: columns.message[at] ?? undefined,
      errorType: columns.errorType[at] ?? undefined,
    } satisfies Record<keyof TestCase, unknown>;
  });
}
