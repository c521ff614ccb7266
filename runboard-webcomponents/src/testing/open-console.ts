import { ConsoleClient } from '../client/console-client';
import type { Board } from '../generated/records';
import '../pages/console/console';
import { failedTransfer } from './failed-transfer';
import { FakeServer, MOUNT } from './fake-server';
import { board, changes } from './records';
import { offer } from './runners';

/** A server whose stream sends this board, and the failed transfer for any run. */
export function streamingServer(some: Partial<Board> = {}): FakeServer {
  const server = new FakeServer();
  server.on('GET api/runs/r1/offer', () => offer());
  server.onStream = (stream) => {
    const { summary, outline, details } = failedTransfer;
    const test = Number(stream.query.test);
    stream.send('board', board(some));
    if (stream.query.run) stream.send('changes', changes(outline, { summary }));
    if (test) stream.send('changes', changes(details.get(test) ?? [], { summary, test }));
  };
  return server;
}

/** Opens the whole console at a path below the mount. */
export function openConsole(path: string): HTMLElement {
  history.replaceState(null, '', new URL(path, MOUNT));
  const element = Object.assign(document.createElement('rb-console'), { client: new ConsoleClient(MOUNT) });
  element.style.minHeight = '100vh';
  document.body.style.margin = '0';
  document.body.append(element);
  return element;
}

/** The browser's address, below the mount. */
export function address(): string {
  return location.href.replace(MOUNT.href, '');
}
