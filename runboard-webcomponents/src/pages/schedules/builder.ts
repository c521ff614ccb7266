import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Rhythm } from '../../generated/records';
import { readersZone } from '../../view/schedule-text';
import { picker } from '../shared/picker';
import { DAY, HOUR, WEEK, withPeriod, type Draft } from './schedule-draft';

type Choice = [value: string, label: string];

const PERIODS: Choice[] = [
  ...[5, 10, 15, 20, 30].map((minutes): Choice => [String(minutes), `every ${minutes} minutes`]),
  [String(HOUR), 'every hour'],
  ...[2, 3, 4, 6, 8, 12].map((hours): Choice => [String(hours * HOUR), `every ${hours} hours`]),
  [String(DAY), 'every day'],
  [String(WEEK), 'every week'],
];
const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export interface Builder {
  draft: Draft;
  /** The schedule's cron, where the builder cannot express it. */
  storedCron: string | undefined;
  /** The name of this environment. */
  here: string;
  change: (some: Partial<Draft>) => void;
}

/** The fields that say when. Only those show that apply to the frequency. */
export function builder({ draft, storedCron, here, change }: Builder) {
  const { when, zone, environment } = draft;
  const stored: Choice[] = storedCron ? [['stored', `as stored: ${storedCron}`]] : [];
  const period = typeof when === 'object' ? String(when.every) : when ? 'stored' : '';
  const choose = (value: string) =>
    change({ when: value === 'stored' ? storedCron : value ? withPeriod(when, Number(value)) : undefined });
  const frequency = row('Frequency', select('Frequency', [['', 'not set'], ...stored, ...PERIODS], period, choose));
  if (when === undefined) return frequency;

  const zones = [...new Set([readersZone(), zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  return html`${frequency}
  ${
    typeof when === 'object'
      ? rhythmFields(when, (some) => change({ when: { ...when, ...some } }))
      : html`<p class="hint muted">The builder cannot express this cron. It stays unless you choose a frequency.</p>`
  }
  ${row(
    'Time zone',
    select(
      'Time zone',
      zones.map((name, place) => [name, place === 0 ? `${name} (yours)` : name]),
      zone,
      (zone) => change({ zone }),
    ),
  )}
  ${row(
    'Environment',
    html`<input
      class="field"
      aria-label="Environment"
      placeholder="any (here: “${here}”)"
      .value=${live(environment)}
      @input=${(event: Event) => change({ environment: (event.target as HTMLInputElement).value })}
    />`,
  )}`;
}

function rhythmFields(rhythm: Rhythm, change: (some: Partial<Rhythm>) => void) {
  const { every, days } = rhythm;
  const number = (name: string, field: 'minute' | 'hour' | 'lastHour', suffix = '') => {
    const choices = Array.from({ length: field === 'minute' ? 60 : 24 }, (_, value): Choice => {
      return [String(value), `${String(value).padStart(2, '0')}${suffix}`];
    });
    return select(name, choices, String(rhythm[field]), (value) => change({ [field]: Number(value) }));
  };
  const day = (name: string, place: number) => {
    const chosen = days.includes(place + 1);
    return html`<button
      type="button"
      class="button day"
      aria-pressed=${chosen ? 'true' : 'false'}
      @click=${() => change({ days: chosen ? days.filter((day) => day !== place + 1) : [...days, place + 1] })}
    >
      ${name}
    </button>`;
  };
  return html`${every >= DAY ? row('At', html`${number('Hour', 'hour')} : ${number('Minute', 'minute')}`) : nothing}
  ${every >= HOUR && every < DAY ? row('At minute', number('Minute', 'minute')) : nothing}
  ${
    every < DAY
      ? row('Hours', html`${number('First hour', 'hour', ':00')} to ${number('Last hour', 'lastHour', ':59')}`)
      : nothing
  }
  ${every === DAY ? nothing : row('On', html`<span class="days" role="group" aria-label="Days">${DAYS.map(day)}</span>`)}`;
}

/** Each control names itself, so the words beside it are only for the eye. */
function row(label: string, controls: unknown) {
  return html`<span class="label muted" aria-hidden="true">${label}</span><span class="row">${controls}</span>`;
}

function select(name: string, choices: Choice[], chosen: string, choose: (value: string) => void) {
  return picker(name, choices, chosen, (value = '') => choose(value));
}
