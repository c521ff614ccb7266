import { RecordingSource, type Changes } from '../../src/index';
import { Track } from '../../src/replay/track';
import { offer } from '../../src/testing/runners';
import { scheduleListing } from '../../src/testing/schedules';
import answers from '../fixtures/answers.json';
import { found, RECORDINGS } from './recorded';

export const MOUNT = '/recorded/';
export type Condition = 'open' | 'signed out' | 'down' | 'no runs';

const runs = Object.values(RECORDINGS).map((text) => new RecordingSource(text));
const runWithId = (id: unknown) =>
  found(
    'such run',
    runs.find(({ store }) => store.summary?.id === id),
  );

export function idOfRun(status: string): string {
  return found(
    `${status} run`,
    answers.board.runs.find((run) => run.status === status),
  ).id;
}

function lastState(run: string, test?: number): Changes {
  const { frames } = runWithId(run).recording;
  const track = new Track();
  for (const changes of frames.flatMap((frame) => frame.changes)) if (changes.test === test) track.add(0, changes);
  return { ...found('frames', frames.at(-1)?.changes[0]), ...track.between(-1, 0), test, reset: true };
}

/**
 * Answers the console with what the bank answered, in place of the network. Returns the function that undoes this.
 *
 * @param more further answers, by their path below `api/`
 */
export function serveRecorded(condition: Condition, more: Record<string, unknown> = {}): () => void {
  const { fetch, EventSource } = window;
  const suites = answers.board.suites.map((suite) => ({ ...suite, runs: [] }));
  const board =
    more.board ?? (condition === 'no runs' ? { ...answers.board, runs: [], suites, total: 0 } : answers.board);

  const answer = (path: string): Response => {
    if (condition === 'down') return new Response(null, { status: 502 });
    if (condition === 'signed out') return Response.json(answers.signedOut, { status: 401 });
    const [, run] = /^runs\/(.*)\/recording$/.exec(path) ?? [];
    const [, offered] = /^runs\/(.*)\/offer$/.exec(path) ?? [];
    const body = run
      ? runWithId(run).recording
      : {
          session: answers.session,
          catalog: answers.catalog,
          board,
          schedules: scheduleListing([], answers.catalog.entries.length),
          'last-runs': { results: [], more: false },
          ...(offered && { [path]: offer({ failed: runWithId(offered).store.summary?.counts.failed ?? 0 }) }),
          ...more,
        }[path];
    return Response.json(body ?? { detail: 'A story has no application behind it.' }, { status: body ? 200 : 503 });
  };

  class Stream extends EventTarget {
    constructor(url: string) {
      super();
      const { run, test } = Object.fromEntries(new URL(url).searchParams);
      const send = (name: string, data: unknown) =>
        this.dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data) }));
      queueMicrotask(() => {
        send('board', board);
        if (run) send('changes', lastState(run));
        if (run && test) send('changes', lastState(run, Number(test)));
      });
    }

    close(): void {
      // Nothing is open.
    }
  }

  Object.assign(window, {
    EventSource: Stream,
    fetch: (url: RequestInfo | URL, init?: RequestInit) => {
      const [, path] = typeof url === 'string' ? (url.split('?')[0]?.split(`${MOUNT}api/`) ?? []) : [];
      return path === undefined ? fetch(url, init) : Promise.resolve(answer(path));
    },
  });
  return () => Object.assign(window, { fetch, EventSource });
}
