import type { OutlineChunk } from '../generated/records';
import { nextPaint, nextTask } from './pauses';
import type { RunStore } from './run-store';

/** Gives a chunk of one run's outline by its number, from wherever they are kept. */
type ChunkReader = (number: number) => Promise<OutlineChunk>;

/** More would take the connections that the stream and the open test need. */
const AT_ONCE = 2;

/** Fills in the chunks that the store's outline lacks, the open test's first, and lets the page draw between them. */
export async function loadMissingChunks(store: RunStore, read: ChunkReader, signal: AbortSignal): Promise<void> {
  const { outline } = store;
  const waiting = new Set(outline.missing);
  const wanted = () => !signal.aborted && store.outline === outline;

  const next = (): number | undefined => {
    const urgent = store.detail && outline.chunkOf(store.detail.test);
    const [first] = waiting;
    return urgent !== undefined && waiting.has(urgent) ? urgent : first;
  };

  const work = async () => {
    for (let number = next(); number !== undefined && wanted(); number = next()) {
      waiting.delete(number);
      const chunk = await read(number);
      await nextTask();
      if (wanted()) store.fill(number, chunk);
    }
  };

  if (waiting.size === 0) return;
  await nextPaint();
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
