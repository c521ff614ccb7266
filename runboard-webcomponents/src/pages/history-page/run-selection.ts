import { html, nothing } from 'lit';
import type { HistoryRoute } from '../../client/page-routes';
import { publishRefusal, publishRuns } from '../../client/publish-api';
import { Actions, type Action } from '../../elements/shared/actions';
import { banner } from '../../elements/shared/messages';
import type { PublishAnswer, PublishOutcome, RunSummary } from '../../generated/records';
import { counted } from '../../view/format';
import type { ClientElement } from '../shared/client-element';
import { ContextMenu } from '../shared/context-menu';

/** The ticked runs, which last through paging and filtering within one list, and what can be done with them. */
export class RunSelection {
  private runs: RunSummary[] = [];
  private list: string | undefined;
  private answers: PublishAnswer[] | undefined;
  private readonly actions: Actions;
  private readonly menu: ContextMenu;

  /** @param published is called once the board has taken the runs in */
  constructor(
    private readonly host: ClientElement & { route: HistoryRoute },
    private readonly published: () => Promise<void>,
  ) {
    this.actions = new Actions(host);
    this.menu = new ContextMenu(host);
    host.addController({
      hostUpdate: () => {
        if (this.list !== host.route.list) [this.list, this.runs, this.answers] = [host.route.list, [], undefined];
      },
    });
  }

  get ids(): string[] {
    return this.runs.map(({ id }) => id);
  }

  select(ids: string[], shown: RunSummary[]): void {
    this.runs = ids.flatMap((id) => [...shown, ...this.runs].find((run) => run.id === id) ?? []);
    this.host.requestUpdate();
  }

  /** Outside the list of unpublished runs, a row that is not ticked keeps the browser's menu for its link. */
  openMenu(run: RunSummary, event: MouseEvent): void {
    if (!this.ids.includes(run.id)) {
      if (this.list !== 'unpublished' || event.shiftKey) return;
      this.select([run.id], [run]);
    }
    const offered = [this.publishing(), ...(this.runs.length === 2 ? [this.comparing()] : [])];
    const items = offered.map((action) => ({ label: action.label, run: () => void this.actions.perform(action) }));
    void this.menu.open(event, counted(this.runs.length, 'selected run'), items);
  }

  /** Always there, so that ticking a row moves nothing. */
  bar(shown: RunSummary[]) {
    const elsewhere = this.ids.filter((id) => !shown.some((run) => run.id === id)).length;
    const count = `${this.runs.length} selected${elsewhere > 0 ? `, ${elsewhere} not shown` : ''}`;
    return html`<div class="selection row compact" role="group" aria-label="Selection">
      ${this.actions.button(this.comparing())} ${this.actions.button(this.publishing())}
      <span class="muted" role="status">${this.runs.length > 0 ? count : this.outcome()}</span>
      ${this.runs.length > 0 ? html`<button class="link" @click=${() => this.select([], [])}>Deselect</button>` : nothing}
    </div>`;
  }

  messages() {
    const { router } = this.host.client;
    const refused = this.answers?.filter(({ outcome }) => outcome === 'refused') ?? [];
    const line = ({ run, reason }: PublishAnswer) =>
      html`<p><a href=${router.runFromHere(run)}>${run}</a> was refused. ${reason}</p>`;
    return html`${this.actions.outcome()} ${refused.length > 0 ? banner('warn', refused.map(line), 'alert') : nothing}
    ${this.menu.render()}`;
  }

  private outcome(): string {
    const count = (...outcomes: PublishOutcome[]) =>
      this.answers?.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const [taken, done] = [count('accepted', 'pending'), count('published')];
    return [taken && `${counted(taken, 'run')} handed over for publishing.`, done && `${done} published before.`]
      .filter(Boolean)
      .join(' ');
  }

  private comparing(): Action {
    const [base, head] = [...this.runs].sort((one, other) => one.openedAt - other.openedAt);
    return {
      label: 'Compare selected',
      refusal: this.runs.length === 2 ? undefined : 'Select two runs to compare them.',
      run: () => {
        this.host.client.router.go({ page: 'compare', base: base?.id, head: head?.id });
        return Promise.resolve();
      },
    };
  }

  private publishing(): Action {
    const { ids, host } = this;
    const nothingSelected = ids.length === 0 ? 'Select the runs to publish.' : undefined;
    return {
      label: 'Publish selected',
      primary: this.list === 'unpublished',
      refusal: publishRefusal(host.client) ?? nothingSelected,
      run: async () => {
        this.answers = await publishRuns(host.client, ids);
        this.runs = this.runs.filter(({ id }) => !ids.includes(id));
        await this.published();
      },
    };
  }
}
