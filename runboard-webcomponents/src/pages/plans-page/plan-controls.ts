import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { PlanApi, type PlanControl } from '../../client/plan-api';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { PlanEntry } from '../../generated/records';
import { formatMoment } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { Confirmation, confirmationStyles } from '../shared/confirmation';
import { manageRefusal, openEditor } from './parts';

/**
 * The buttons that steer, edit or delete a plan, and the server's word on what each did.
 *
 * @fires rb-plan-steered - The plan may have changed.
 */
@customElement('rb-plan-controls')
export class PlanControls extends ClientElement {
  static override styles = [
    baseStyles,
    confirmationStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
        overflow-wrap: anywhere;
      }

      /* Its room is kept free, so that a report moves nothing. */
      [role='status'] {
        flex: 1;
        padding-inline: 4px;
        line-height: 1.15;
      }

      @container (width < 1000px) {
        [role='status'] {
          flex-basis: 100%;
          order: 1;
          min-height: 1lh;
          padding: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) plan!: PlanEntry;
  /** What was done last. Given one at first, it takes the focus, since the editor that had it is gone. */
  @property() note: string | undefined;

  private readonly actions = new Actions(this);
  private readonly confirmation = new Confirmation(this, this.actions);
  /** A report is dated, since the plan moves on under it. */
  private notedAt = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('note')) this.notedAt = this.client.api.clock.now();
  }

  protected override firstUpdated(): void {
    if (this.note) this.renderRoot.querySelector<HTMLElement>('[role=status]')?.focus({ preventScroll: true });
  }

  protected override render() {
    const { actions, plan } = this;
    const paused = plan.state === 'paused';
    const edit = () => openEditor(this.client, 'edit', plan.id);
    const refusal = manageRefusal(this.client);
    return html`<div class="row">
        ${this.control('Top up', 'top-up')} ${this.control(paused ? 'Resume' : 'Pause', paused ? 'resume' : 'pause')}
        ${this.control('Halt', 'halt')}
        ${this.control('Halt all', 'halt-all', 'It pauses, and cancels all its runs in flight, those that are executing too.')}
        <p role="status" tabindex="-1">
          ${this.note ? html`<span class="time">${formatMoment(this.notedAt, this.client.api.clock.now())} ·</span> ${this.note}` : nothing}
        </p>
        <span class="row push">
          ${actions.button({ label: 'Edit', refusal, run: edit })}
          ${this.control('Start over', 'start-over', 'It forgets its counts and cancels its waiting runs. Finished runs stay in the history.')}
          ${actions.button({ label: 'Delete', refusal, run: () => this.askToDelete(plan) })}
        </span>
      </div>

      ${actions.outcome()} ${this.confirmation.render()}`;
  }

  /** @param effect for a control that discards work, which confirms first */
  private control(label: string, control: PlanControl, effect?: string) {
    const run = () => this.steer(control);
    return this.actions.button({
      label,
      primary: control === 'top-up',
      refusal: control === 'start-over' ? manageRefusal(this.client) : (this.client.refusal ?? this.needless(control)),
      run: effect ? () => this.confirmation.ask({ title: `${label}: “${this.plan.name}”?`, effect, label, run }) : run,
    });
  }

  private needless(control: PlanControl): string | undefined {
    const { state, counts } = this.plan;
    if (control === 'resume') return undefined;
    if (state === 'complete' && (control === 'top-up' || counts.inFlight === 0)) {
      return 'Nothing is missing. To run more, raise the target or start over.';
    }
    if (state !== 'paused') return undefined;
    if (control === 'top-up') return 'It launches nothing while it is paused. Resume it first.';
    return counts.inFlight === 0 ? 'It is paused already, and has no runs in flight.' : undefined;
  }

  private async steer(control: PlanControl): Promise<void> {
    this.note = undefined;
    try {
      this.note = (await new PlanApi(this.client.api).steer(this.plan.id, control)).message;
    } finally {
      this.emit('rb-plan-steered', null);
    }
  }

  /** It deletes the revision that the reader was asked about, so an edit made meanwhile is not lost. */
  private askToDelete(plan: PlanEntry): Promise<void> {
    return this.confirmation.ask({
      title: `Delete “${plan.name}”?`,
      effect: 'Its counts are lost and its waiting runs are cancelled. Its other runs stay in the history.',
      label: 'Delete',
      run: async () => {
        await new PlanApi(this.client.api).remove(plan);
        const { router } = this.client;
        if (router.route.page === 'plans' && router.route.plan === plan.id) router.go({ page: 'plans' }, true);
      },
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plan-controls': PlanControls;
  }

  interface HTMLElementEventMap {
    'rb-plan-steered': CustomEvent<null>;
  }
}
