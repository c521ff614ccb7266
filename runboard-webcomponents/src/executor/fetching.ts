import type { StepScope } from './context';
import type { StepContext } from './scenario';
import { unlessAborted } from './waiting';

const READERS = ['arrayBuffer', 'blob', 'formData', 'json', 'text'] as const;

/** A step's `fetch`. The step waits for the answer, and for its body if it reads that. */
export function stepFetch({ surroundings, signal, track }: StepScope): StepContext['fetch'] {
  async function send(path: string, init: RequestInit = {}): Promise<Response> {
    const url = surroundings.urlOf(path);
    const headers = new Headers(init.headers);
    const changes = !/^(GET|HEAD|OPTIONS)$/i.test(init.method ?? 'GET');
    if (changes && new URL(url).origin === location.origin) {
      const csrf = await unlessAborted(surroundings.csrfHeaders(), init.signal ?? signal);
      for (const [name, value] of Object.entries(csrf)) if (!headers.has(name)) headers.set(name, value);
    }
    const response = await fetch(url, { signal, ...init, headers });
    for (const reader of READERS) {
      const read: () => Promise<unknown> = response[reader].bind(response);
      Object.defineProperty(response, reader, { value: () => track(read()) });
    }
    return response;
  }
  return (path, init) => track(send(path, init));
}
