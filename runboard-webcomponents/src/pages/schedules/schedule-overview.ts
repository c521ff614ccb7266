import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ScenariosRoute } from '../../client/route';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner } from '../../elements/shared/messages';
import type { Frequency, ScheduleEntry, ScheduleListing } from '../../generated/records';
import { formatCount, formatMoment } from '../../view/format';
import { formatWait, FREQUENCIES, timingWords } from '../../view/schedule-text';
import { ClientElement } from '../shared/client-element';
import { colourOf } from './marks';
import { styles } from './schedule-overview.styles';
import { tickOutcome } from './ticks';

const SHOWN_AT_FIRST = 8;

/**
 * The counters that filter scenarios by whether they are scheduled, and the schedules by their next tick.
 *
 * @fires rb-open-schedule - The reader chose a schedule.
 */
@customElement('rb-schedule-overview')
export class ScheduleOverview extends ClientElement {
  static override styles = [baseStyles, styles];

  @property({ attribute: false }) listing!: ScheduleListing;

  @state() private showsAll = false;

  protected override render() {
    const { notFiring, problems, total, scheduled, unscheduled } = this.listing;
    return html`<div class="row">
        <span class="row" role="group" aria-label="Filter by schedule">
          ${this.renderCounter(undefined, total, total === 1 ? 'scenario' : 'scenarios')}
          ${this.renderCounter('scheduled', scheduled.length, 'scheduled')}
          ${this.renderCounter('unscheduled', unscheduled, 'no schedule')}
        </span>
        <ul class="legend row push" aria-label="Tints">
          ${Object.entries(FREQUENCIES).map(([frequency, { words }]) => legendItem(words, frequency as Frequency))}
          ${legendItem('not scheduled')}
        </ul>
      </div>
      ${notFiring ? banner('warn', notFiring) : nothing} ${problems.map((problem) => banner('fail', problem))}
      ${this.renderUpcoming()}`;
  }

  private renderCounter(only: ScenariosRoute['only'], count: number, words: string) {
    const { router } = this.client;
    const route: ScenariosRoute = router.route.page === 'scenarios' ? router.route : { page: 'scenarios' };
    return html`<button
      class="button"
      aria-pressed=${route.only === only ? 'true' : 'false'}
      @click=${() => router.go({ ...route, only })}
    >
      <b>${formatCount(count)}</b> ${words}
    </button>`;
  }

  private renderUpcoming() {
    const { schedules, notFiring } = this.listing;
    const shown = this.showsAll ? schedules : schedules.slice(0, SHOWN_AT_FIRST);
    return html`<section class="card" aria-labelledby="upcoming">
      <div class="bar">
        <h2 id="upcoming">Upcoming</h2>
        <span class="muted">on your clock${notFiring ? ', if they fired here' : ''}</span>
        ${
          schedules.length > SHOWN_AT_FIRST
            ? html`<button class="link push" @click=${() => (this.showsAll = !this.showsAll)}>
                ${this.showsAll ? 'Show fewer' : `Show all ${formatCount(schedules.length)}`}
              </button>`
            : nothing
        }
      </div>
      ${
        schedules.length === 0
          ? html`<p class="state">Nothing is scheduled yet. Choose “Schedule…” on a scenario or a collection.</p>`
          : html`<ol>
              ${repeat(
                shown,
                ({ id }) => id,
                (schedule) => this.renderSchedule(schedule),
              )}
            </ol>`
      }
    </section>`;
  }

  private renderSchedule(schedule: ScheduleEntry) {
    const { id, label, work, timing, next, environment, declaredAt, problem, ticks } = schedule;
    const now = this.client.api.clock.now();
    const chips = [work.variant, environment, declaredAt && 'from configuration'].filter(Boolean);
    return html`<li class="schedule" .style=${`--_edge:${colourOf(next === undefined ? undefined : timing.frequency)}`}>
      <span class="when">
        ${
          next === undefined
            ? html`<span class="muted">not in this environment</span>`
            : html`<b>${formatMoment(next, now)}</b> <span class="time">${formatWait(next - now)}</span>`
        }
      </span>
      <span class="row">
        <button
          class="link"
          aria-haspopup="dialog"
          @click=${() => this.emit('rb-open-schedule', { name: label, work, id })}
        >
          ${label}
        </button>
        <span class="muted">${timingWords(timing)}</span>
        ${chips.map((chip) => html`<span class="chip">${chip}</span>`)}
      </span>
      <span class="last">
        ${ticks[0] ? html`<span class="muted">last</span> ${tickOutcome(ticks[0], this.client)}` : nothing}
      </span>
      ${problem ? html`<p class="problem toned fail">It will be refused. ${problem}</p>` : nothing}
    </li>`;
  }
}

function legendItem(words: string, frequency?: Frequency) {
  return html`<li .style=${`--_edge:${colourOf(frequency)}`}>${words}</li>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-schedule-overview': ScheduleOverview;
  }
}
