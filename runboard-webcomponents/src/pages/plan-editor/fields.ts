import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ApiError } from '../../client/api-error';
import { icon } from '../../elements/shared/icons';

/** The fields of one drawing of the form. The server's refusal goes beside the one that it names. */
export class Fields {
  private placed = false;

  constructor(private readonly refusal: ApiError | undefined) {}

  /** The refusal, if no field so far has shown it. */
  get unplaced(): string | undefined {
    return this.placed ? undefined : this.refusal?.message;
  }

  refuses(...fields: string[]): boolean {
    return fields.includes(this.refusal?.field ?? '');
  }

  problem(...fields: string[]) {
    if (!this.refuses(...fields)) return nothing;
    this.placed = true;
    return html`<p id="refusal" class="toned fail" role="alert" tabindex="-1">
      ${icon('alert')} ${this.refusal?.message}
    </p>`;
  }

  text(field: string, label: string, value: string, set: (value: string) => void) {
    return this.input(field, label, value, (input) => set(input.value));
  }

  number(field: string, label: string, value: number | undefined, set: (value: number | undefined) => void) {
    return this.input(field, label, value ?? NaN, ({ value }) => set(value === '' ? undefined : Number(value)));
  }

  radios<T extends string>(
    field: string,
    legend: string,
    labels: Partial<Record<T, string>>,
    value: T | undefined,
    set: (value: T) => void,
  ) {
    return html`<fieldset>
      <legend>${legend}</legend>
      ${(Object.keys(labels) as T[]).map(
        (key) =>
          html`<label class="tick">
            <input type="radio" name=${field} .checked=${live(key === value)} @change=${() => set(key)} />
            ${labels[key]}
          </label>`,
      )}
      ${this.problem(field)}
    </fieldset>`;
  }

  private input(field: string, label: string, value: string | number, read: (input: HTMLInputElement) => void) {
    const numeric = typeof value === 'number';
    const refused = this.refuses(field);
    return html`<div class="entry ${numeric ? '' : 'wide'}">
      <label>
        <span>${label}</span>
        <input
          class="field"
          name=${field}
          type=${numeric ? 'number' : 'text'}
          min=${numeric ? 1 : nothing}
          required
          autocomplete="off"
          aria-invalid=${refused ? 'true' : 'false'}
          aria-describedby=${refused ? 'refusal' : nothing}
          .value=${Number.isNaN(value) ? '' : String(value)}
          @input=${({ target }: Event) => read(target as HTMLInputElement)}
        />
      </label>
      ${this.problem(field)}
    </div>`;
  }
}
