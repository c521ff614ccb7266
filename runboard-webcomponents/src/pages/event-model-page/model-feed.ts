import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { ModelRoute } from '../../client/model-route';
import { ModelApi } from '../../client/model-api';
import { StandingQuestion } from '../../client/standing-question';
import type { Coverage, ModelListing } from '../../generated/records';

interface Host extends ReactiveControllerHost, Element {
  client: ConsoleClient;
  route: ModelRoute;
}

/** What the server says of the model, run and slice in the address, asked again whenever the board has news of them. */
export class ModelFeed implements ReactiveController {
  readonly list = this.question((_: object, signal) => this.api.models(signal));
  readonly model = this.question(({ name }: { name: string }, signal) => this.api.model(name, signal));
  readonly coverage = this.question((query: { name: string; run?: string }, signal) =>
    this.api.coverage(query, signal),
  );
  readonly touches = this.question((query: { name: string; slice: string; run: string }, signal) =>
    this.api.touches(query, signal),
  );

  /** The model that the server opened. A push to another one must not take it from under the reader. */
  private opened: string | undefined;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  get name(): string | undefined {
    return this.host.route.model ?? this.opened;
  }

  get listing(): ModelListing | undefined {
    return this.list.current?.models.find(({ name }) => name === this.name);
  }

  /** While another run's coverage is on its way, the last one's, so that the canvas does not flash. */
  get colours(): Coverage | undefined {
    return this.coverage.last?.model === this.name ? this.coverage.last : undefined;
  }

  private get api() {
    return new ModelApi(this.host.client.api);
  }

  private get questions() {
    return [this.list, this.model, this.coverage, this.touches];
  }

  /** Call it first in `willUpdate`. */
  refresh(): void {
    const { board, connection } = this.host.client.feed;
    if (!board || !this.host.isConnected) return;
    const { run, slice } = this.host.route;
    const list = this.list.current;
    if (!list?.models.some(({ name }) => name === this.opened)) this.opened = list?.first;

    // The application may come back with another model under the same number.
    const models = [board.models, connection === 'disconnected'];
    const runs = board.runs.map(({ id, status }) => [id, status]);
    const results = board.runs.filter(({ id }) => id === (run ?? id)).map(({ counts, retries }) => [counts, retries]);
    const { name } = this;
    this.list.ask({}, [models, runs]);
    this.model.ask(name === undefined ? undefined : { name }, models);
    this.coverage.ask(name === undefined ? undefined : { name, run }, [models, runs, results, board.runners]);

    const chosen = this.colours?.run?.id;
    const specifications = this.colours?.slices.find((each) => each.name === slice)?.specifications;
    const ran = name && slice && chosen && specifications?.some(({ test }) => test !== undefined);
    this.touches.ask(ran ? { name, slice, run: chosen } : undefined, [models, specifications]);
  }

  readonly retry = (): void => {
    for (const question of this.questions) question.askAgain();
  };

  hostDisconnected(): void {
    for (const question of this.questions) question.ask(undefined);
  }

  private question<S extends object, T>(request: (subject: S, signal: AbortSignal) => Promise<T>) {
    return new StandingQuestion(request, () => this.host.requestUpdate());
  }
}
