import type { BrowserFile, BrowserOrders, BrowserReport, JudgeAnswer, JudgeRequest } from '../generated/records';
import { runPath, type Api } from './api';

/** The routes through which a page executes one run's browser scenarios. */
export class DeskApi {
  constructor(
    private readonly api: Api,
    private readonly run: string,
  ) {}

  /** Each run has its own address for modules, so the browser cannot reuse those of an earlier build. */
  get modules(): string {
    return this.api.url(runPath(this.run, 'modules/'));
  }

  /** Undefined once the run is over. */
  async exchange(report: BrowserReport): Promise<BrowserOrders | undefined> {
    const response = await this.api.post(runPath(this.run, 'browser'), report);
    return response.status === 204 ? undefined : ((await response.json()) as BrowserOrders);
  }

  async attach(file: BrowserFile): Promise<void> {
    await this.api.post(runPath(this.run, 'browser/attachments'), file);
  }

  async judge(request: JudgeRequest): Promise<JudgeAnswer> {
    return (await (await this.api.post(runPath(this.run, 'browser/judge'), request)).json()) as JudgeAnswer;
  }
}
