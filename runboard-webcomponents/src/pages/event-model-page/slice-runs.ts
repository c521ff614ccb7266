import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { Actions, keepRunningOption, sending, type Action } from '../../elements/shared/actions';
import type { RunnerEntry, SliceCoverage } from '../../generated/records';
import { formatCount } from '../../view/format';
import '../shared/mode-switch';
import { runnerChoice } from '../shared/runner-choice';

type Host = ConstructorParameters<typeof Actions>[0] & { client: ConsoleClient };

/** The specifications of a slice that one runner has or, with no runner, the application itself. */
interface Share {
  runner?: RunnerEntry;
  /** Those that the board says would do as well. */
  among: RunnerEntry[];
  identities: string[];
}

const LABEL = 'Run this slice';

/** One slice's run buttons. Each share is a run of its own, so where there are several each has a button. */
export class SliceRuns {
  private readonly actions: Actions;
  /** The runner that the reader chose in place of the board's, by suite. */
  private readonly chosen = new Map<string, string>();

  constructor(
    private readonly host: Host,
    private readonly started: (run: string) => void,
  ) {
    this.actions = new Actions(host);
  }

  render(judged: SliceCoverage | undefined) {
    const { actions } = this;
    const shares = judged ? this.sharesOf(judged) : [];
    const why = judged ? judged.whyNotRunnable : 'Which scenarios it has is not known until a run is chosen.';
    const buttons = shares.map((share) => this.actionOf(share, shares));
    const works = buttons.some(({ refusal }) => !refusal);
    const refusal = works ? undefined : (buttons[0]?.refusal ?? why ?? 'None of its specifications can be run.');
    const command = judged?.command;
    if (buttons.length === 0)
      buttons.push({ label: LABEL, play: true, refusal, command, run: () => Promise.resolve() });
    const remark = refusal ?? why;
    actions.keepRefusalOnlyIf(refusal);
    return html`<div class="starts row">
        ${buttons.map((button) => actions.button(button))} ${works ? keepRunningOption(this.host.client) : nothing}
      </div>
      ${works ? this.renderRunners(shares) : nothing}
      ${judged && remark && !actions.says(remark) ? html`<small>${remark}</small>` : nothing} ${actions.outcome()}`;
  }

  private renderRunners(shares: Share[]) {
    const runners = shares.flatMap(({ runner }) => runner ?? []);
    if (runners.length === 0) return nothing;
    const { client } = this.host;
    const choice = ({ runner, among }: Share) =>
      runner &&
      runnerChoice(client, runner, among, (id) => {
        this.chosen.set(runner.suiteKey, id);
        this.host.requestUpdate();
      });
    return html`<rb-mode-switch
        .client=${client}
        .runner=${runners.length === 1 ? runners[0] : undefined}
      ></rb-mode-switch>
      ${shares.map(choice)}`;
  }

  private sharesOf({ runnable, runners }: SliceCoverage): Share[] {
    const listed = this.host.client.feed.board?.runners ?? [];
    const shares = runners.flatMap(({ runner: best, identities, among: ids }) => {
      const among = listed.filter(({ id }) => ids.includes(id));
      const runner =
        among.find(({ id, suiteKey }) => id === this.chosen.get(suiteKey)) ?? among.find(({ id }) => id === best);
      return runner ? [{ runner, among, identities }] : [];
    });
    return runnable.length > 0 ? [{ among: [], identities: runnable }, ...shares] : shares;
  }

  private actionOf(share: Share, shares: Share[]): Action {
    const { client } = this.host;
    const { runner, identities } = share;
    const { refusal, options } = client.targetOf(runner);
    const label =
      shares.length === 1 ? LABEL : `Run ${formatCount(identities.length)} in ${runner?.suite ?? 'this application'}`;
    const run = async () => this.started(await client.launch(identities, options));
    return sending(options.mode, { label, play: true, primary: share === shares[0], refusal, run });
  }
}
