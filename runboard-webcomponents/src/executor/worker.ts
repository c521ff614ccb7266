import type { BrowserOrders, BrowserReport, BrowserTurn } from '../generated/records';
import { Unwind } from './failures';
import { Outbox } from './outbox';
import { runTurn, type Frames, type Surroundings } from './turn';
import { pause } from './waiting';

const ASK_MILLIS = 100;
const HEARTBEAT_MILLIS = 400;
const RETRY_MILLIS = 500;

/** One run's desk on the server, and the place in the page where its turns are shown. */
export interface Desk extends Pick<Surroundings, 'modules' | 'urlOf' | 'load'> {
  /** Rejects if it is worth trying again, and gives undefined once the run takes no more reports. */
  exchange(report: Omit<BrowserReport, 'ticket' | 'page'>): Promise<BrowserOrders | undefined>;
  /** Called at the start of each turn. */
  stage(turn: BrowserTurn): Frames & { close(): void };
}

/** Executes the turns that the server hands out, until the run is over. */
export async function work(desk: Desk): Promise<void> {
  for (;;) {
    const orders = await insist(() => desk.exchange({ sent: 0, events: [], secrets: [] }));
    if (!orders) return;
    if (orders.turn) await takeTurn(desk, orders.turn);
    else await pause(ASK_MILLIS);
  }
}

async function takeTurn(desk: Desk, turn: BrowserTurn): Promise<void> {
  const outbox = new Outbox();
  const cancel = new AbortController();
  const frames = desk.stage(turn);
  const progress = { finished: false };
  const surroundings: Surroundings = {
    ...desk,
    frames,
    emit(event) {
      progress.finished ||= event.type === 'attemptFinished';
      outbox.add(event);
    },
    secret: (value) => outbox.addSecret(value),
  };
  const running = runTurn(turn, surroundings, cancel.signal).finally(() => frames.close());
  while (!progress.finished || !outbox.empty) {
    await outbox.due(HEARTBEAT_MILLIS);
    const orders = await insist(() => outbox.flush((batch) => desk.exchange({ turn: turn.id, ...batch })));
    const stop = orders ? orders.stop : 'The run is over.';
    if (stop !== undefined) cancel.abort(new Unwind(stop));
    if (!orders) break;
  }
  await running;
}

/** The application may be unreachable for a moment. When it is back it answers, if only that the run is over. */
async function insist<T>(call: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await call();
    } catch {
      await pause(RETRY_MILLIS);
    }
  }
}
