import type {
  BrowserFile,
  BrowserOrders,
  BrowserReport,
  BrowserTurn,
  JudgeAnswer,
  JudgeRequest,
} from '../generated/records';
import { Unwind } from './failures';
import { Halts } from './halts';
import { Outbox } from './outbox';
import { failed, runTurn, type Frames, type Surroundings } from './turn';
import { pause } from './waiting';

const ASK_MILLIS = 100;
const HEARTBEAT_MILLIS = 400;
const HALTED_MILLIS = 120;
const RETRY_MILLIS = 500;

/** The server's answer to a report that it will never take. */
export class Refused extends Error {}

/** One run's desk on the server, and the place in the page where its turns are shown. */
export interface Desk extends Pick<Surroundings, 'modules' | 'urlOf' | 'load' | 'csrfHeaders'> {
  /** Gives undefined once the run is over. Any rejection but `Refused` is worth another try. */
  exchange(report: Omit<BrowserReport, 'ticket' | 'page'>): Promise<BrowserOrders | undefined>;
  attach(file: Omit<BrowserFile, 'ticket' | 'page'>): Promise<void>;
  judge(request: Omit<JudgeRequest, 'ticket' | 'page'>): Promise<JudgeAnswer>;
  /** Called at the start of each turn. */
  stage(turn: BrowserTurn): Frames & { close(): void };
}

/** Executes the turns that the server hands out, until the run is over. */
export async function work(desk: Desk): Promise<void> {
  for (;;) {
    const orders = await insist(() => desk.exchange({ sent: 0, events: [], secrets: [] }));
    if (!orders || orders instanceof Refused) return;
    if (orders.turn) await takeTurn(desk, orders.turn);
    else await pause(ASK_MILLIS);
  }
}

async function takeTurn(desk: Desk, turn: BrowserTurn): Promise<void> {
  const outbox = new Outbox();
  const cancel = new AbortController();
  const halts = new Halts(cancel.signal);
  const frames = desk.stage(turn);
  const progress: { finished: boolean; refusal?: string } = { finished: false };
  const surroundings: Surroundings = {
    ...desk,
    frames,
    emit(event) {
      const last = event.type === 'attemptFinished';
      progress.finished ||= last;
      if (progress.refusal === undefined) outbox.add(event);
      else if (last) outbox.add(failed(turn, { kind: 'error', message: progress.refusal }));
    },
    secret: (value) => outbox.addSecret(value),
    halt(halt) {
      outbox.hurry();
      return halts.wait(halt);
    },
    attach: (file) => outbox.confirmed().then(() => desk.attach({ turn: turn.id, ...file })),
    judge: (request) => outbox.confirmed().then(() => desk.judge({ turn: turn.id, ...request })),
  };

  /** Returns whether to go on reporting. After a refusal the turn stops, cleans up, and reports only that. */
  async function report(): Promise<boolean> {
    const orders = await insist(() =>
      outbox.flush((batch, whole) =>
        // A halt is told only with all that led up to it.
        desk.exchange({ turn: turn.id, ...batch, halts: turn.debug && whole ? halts.waiting : undefined }),
      ),
    );
    if (orders instanceof Refused) {
      if (progress.refusal !== undefined) return false;
      progress.refusal = `The server refused the page's report: ${orders.message}`;
      outbox.discard();
      cancel.abort(new Unwind(progress.refusal));
      if (progress.finished) outbox.add(failed(turn, { kind: 'error', message: progress.refusal }));
      return true;
    }
    const stop = orders ? orders.stop : 'The run is over.';
    if (stop !== undefined) cancel.abort(new Unwind(stop));
    halts.release(orders?.released ?? []);
    return orders !== undefined;
  }

  // The first report is empty. It says that the turn has begun, so that the server does not hand it out again.
  let heard = await report();
  const running = runTurn(turn, surroundings, cancel.signal).finally(() => frames.close());
  while (heard && (!progress.finished || !outbox.empty)) {
    await outbox.due(halts.waiting.length > 0 ? HALTED_MILLIS : HEARTBEAT_MILLIS);
    heard = await report();
  }
  outbox.discard();
  await running;
}

/** The application may be unreachable for a moment. When it is back it answers, if only that the run is over. */
async function insist<T>(call: () => Promise<T>): Promise<T | Refused> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (error instanceof Refused) return error;
      await pause(RETRY_MILLIS);
    }
  }
}
