import type { Changes, DetailEdit, Frame, Recording, ReportFrame, ReportIndex } from '../generated/records';
import { entitiesIn } from '../model/outline-chunk';
import { FORMAT, VERSION } from '../replay/read-recording';
import type { Blocks } from './blocks';

/** Puts the edits of the tests' details back into the outline's frames. */
export async function recordingIn(blocks: Blocks, index: ReportIndex): Promise<Recording> {
  const frames: Frame[] = [];
  for (let number = 0; number < index.frames; number++) {
    frames.push(...(await blocks.json<ReportFrame[]>(`frames-${number}`)).map(frameOf));
  }
  for (const number of index.details.keys()) {
    for (const { test, frame, entities, removed } of await blocks.json<DetailEdit[]>(`details-${number}`)) {
      const { changes } = frames[frame] as Frame;
      changes.push({ ...(changes[0] as Changes), test, entities, removed });
    }
  }
  return { format: FORMAT, version: VERSION, frames };
}

function frameOf({ at, clock, changed, removed }: ReportFrame): Frame {
  if (!changed.head) throw new Error('A frame of the report has no head.');
  const { summary, cursor } = changed.head;
  return {
    at,
    clock,
    changes: [{ summary, cursor, reset: false, more: false, entities: entitiesIn(changed), removed }],
  };
}
