import '../executor/stage';
import { Refused, work } from '../executor/worker';
import type { BrowserTicket } from '../generated/records';
import type { Api } from './api';
import { ApiError } from './api-error';
import { DeskApi } from './desk-api';

/** A timeout and a rate limit: the same report may be taken later. */
const PASSING = [408, 429];

/** Executes a run's browser scenarios in this page, until the run is over. */
export function executeRun(api: Api, run: string, { ticket, root }: BrowserTicket, page: string): Promise<void> {
  const application = api.url(root);
  const desk = new DeskApi(api, run);
  return work({
    modules: desk.modules,
    urlOf: (path) => new URL(path.replace(/^\/+/, ''), application).href,
    csrfHeaders: () => api.currentCsrfHeaders(),
    load: (url) => import(/* @vite-ignore */ url) as Promise<Record<string, unknown>>,
    stage: ({ scenario, debug }) =>
      Object.assign(document.createElement('rb-browser-stage'), { scenario, debug: debug ?? false }),
    attach: (file) => desk.attach({ ticket, page, ...file }),
    judge: (request) => desk.judge({ ticket, page, ...request }),
    exchange: (report) =>
      desk.exchange({ ticket, page, ...report }).catch((error: unknown) => {
        const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
        throw refused && !PASSING.includes(error.status) ? new Refused(error.message) : error;
      }),
  });
}
