import type { BrowserTicket } from '../generated/records';
import type { Api } from './api';
import type { PagePresence } from './page-presence';
import { Remembered } from '../model/remembered';

/** The runs whose browser scenarios this tab executes. The tickets outlast a reload, which carries on with them. */
export class BrowserRuns {
  private readonly stored: Remembered;
  private readonly executing = new Set<string>();

  constructor(
    private readonly api: Api,
    private readonly presence: PagePresence,
  ) {
    this.stored = new Remembered('sessionStorage', `runboard:${api.mount.pathname}:tickets`);
  }

  add(run: string, ticket: BrowserTicket): void {
    this.stored.set(JSON.stringify({ ...this.tickets, [run]: ticket }));
    this.resume();
  }

  resume(): void {
    for (const [run, ticket] of Object.entries(this.tickets)) {
      if (!this.executing.has(run)) void this.execute(run, ticket);
    }
  }

  private get tickets(): Record<string, BrowserTicket> {
    return JSON.parse(this.stored.get() ?? '{}') as Record<string, BrowserTicket>;
  }

  private async execute(run: string, ticket: BrowserTicket): Promise<void> {
    this.executing.add(run);
    try {
      const { executeRun } = await import('./browser-desk');
      await executeRun(this.api, run, ticket, this.presence.page);
      this.stored.set(JSON.stringify({ ...this.tickets, [run]: undefined }));
    } finally {
      this.executing.delete(run);
    }
  }
}
