import type { ReactiveController } from 'lit';
import { PlanApi } from '../../client/plan-api';
import { StandingQuestion } from '../../client/standing-question';
import type { ClientElement } from '../shared/client-element';

/** A question about plans, asked again whenever the stream says that they changed, or comes back. */
export class PlanQuestion<S extends object, T> extends StandingQuestion<S, T> implements ReactiveController {
  /** @param newsOf whatever else changes the answer */
  constructor(
    private readonly host: ClientElement,
    private readonly subjectOf: () => S | undefined,
    request: (plans: PlanApi, subject: S, signal: AbortSignal) => Promise<T>,
    private readonly newsOf: () => unknown = () => null,
  ) {
    super(
      (subject, signal) => request(new PlanApi(host.client.api), subject, signal),
      () => host.requestUpdate(),
    );
    host.addController(this);
  }

  /** Why the answer is missing or out of date. Nothing asks again until there is news, so the reader can. */
  trouble() {
    return this.host.trouble(this.error?.message, () => this.askAgain());
  }

  hostUpdate(): void {
    const { board, connection } = this.host.client.feed;
    if (this.host.isConnected) this.ask(this.subjectOf(), [board?.plans, connection === 'disconnected', this.newsOf()]);
  }

  hostDisconnected(): void {
    this.ask(undefined);
  }
}
