import type { RerunOffer, RunnerEntry } from '../generated/records';
import type { Rerun } from '../model/run-source';
import { isLive, type RunStore } from '../model/run-store';
import type { ConsoleClient } from './console-client';
import { StandingQuestion } from './standing-question';

/** Who could run one run's tests again, by the board's word, and whom of those the reader chose. */
export class LiveRerun {
  private readonly question = new StandingQuestion(
    ({ run }: { run: string }, signal) => this.client.api.offer(run, signal),
    () => this.store.refresh(),
  );
  /** Not remembered: a choice made for one run must not send another's tests to the wrong checkout. */
  private chosen: string | undefined;

  constructor(
    private readonly client: ConsoleClient,
    private readonly run: string,
    private readonly store: RunStore,
  ) {}

  get offer(): RerunOffer | undefined {
    return this.question.current;
  }

  /** Undefined if the application itself runs them, or nobody can. */
  get runner(): RunnerEntry | undefined {
    const runners = this.offer?.runners ?? [];
    return runners.find(({ id }) => id === this.chosen) ?? runners[0];
  }

  /** As things stand now, so that a button sends what it was drawn with. */
  get current(): Rerun | undefined {
    const { client, offer, runner, run: rerun } = this;
    const { error } = this.question;
    if (!offer && !error) return undefined;
    const { refusal, options } = client.targetOf(runner);
    const nobody = offer ? offer.whyNot : error?.message;
    return {
      mode: options.mode,
      refusal: refusal ?? nobody,
      command: !refusal && nobody ? offer?.command : undefined,
      failed: offer?.failed ?? 0,
      start: (part) => client.start([], { rerun, ...part, ...options }),
    };
  }

  choose(runner: string): void {
    this.chosen = runner;
    this.store.refresh();
  }

  /** Asks again if the run or the board has news that bears on the answer. */
  refresh(): void {
    const { board, problem } = this.client.feed;
    const { summary } = this.store;
    const over = summary && !isLive(summary);
    this.question.ask(over ? { run: this.run } : undefined, [
      summary?.status,
      summary?.counts,
      board?.runners.filter(({ suite }) => suite === summary?.suite),
      // A run in the archive has no marks on the board, so its builds stand in for them.
      board?.builds.filter(({ suite }) => suite === summary?.suite),
      problem,
    ]);
  }

  stop(): void {
    this.question.ask(undefined);
  }
}
