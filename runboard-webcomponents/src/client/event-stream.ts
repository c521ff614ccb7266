import type { Board, Changes } from '../generated/records';

interface StreamListener {
  /** The first event has come, so nothing on the way holds events back. */
  flowing(): void;
  board(board: Board): void;
  changes(changes: Changes): void;
  /** The stream is closed. One that never flowed was refused, or buffered by a proxy. */
  ended(flowed: boolean): void;
}

const FIRST_EVENT_MILLIS = 2000;
/** More than two pings. */
const SILENCE_MILLIS = 12_000;

/** Opens one connection, which never reconnects by itself: its cursors would be stale. Returns what closes it. */
export function openStream(url: string, listener: StreamListener): () => void {
  const source = new EventSource(url);
  let flowed = false;
  let watchdog = setTimeout(end, FIRST_EVENT_MILLIS);

  function close() {
    clearTimeout(watchdog);
    source.close();
  }
  function end() {
    close();
    listener.ended(flowed);
  }
  function on(name: string, handle?: (data: string) => void) {
    source.addEventListener(name, (event: MessageEvent<string>) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MILLIS);
      if (!flowed) listener.flowing();
      flowed = true;
      handle?.(event.data);
    });
  }

  on('board', (data) => listener.board(JSON.parse(data) as Board));
  on('changes', (data) => listener.changes(JSON.parse(data) as Changes));
  on('ping');
  source.addEventListener('error', end);
  return close;
}
