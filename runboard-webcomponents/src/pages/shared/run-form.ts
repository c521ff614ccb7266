import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ApiError } from '../../client/api-error';
import type { CatalogEntry, CatalogParameter } from '../../generated/records';
import type { RunOptions } from '../../model/run-source';

interface Field {
  /** As the server names it in a refusal. */
  key: string;
  label: string;
  hint: string;
  /** What it holds until the reader changes it. */
  initial: string;
  /** Each value with its label. */
  choices?: [string, string][];
  fixed?: boolean;
  secret?: boolean;
}

const PARAMETER = 'parameters.';
let forms = 0;

/** The variant, values and workers that the reader chooses for some scenarios. Only the server judges them. */
export class RunForm {
  private readonly id = `form-${++forms}`;
  private readonly typed = new Map<string, string>();
  private refused: ApiError | undefined;
  private entries: readonly CatalogEntry[] = [];
  private workers: { byDefault: number; most: number } | undefined;

  constructor(
    private readonly host: { renderRoot: ParentNode; updateComplete: Promise<boolean> },
    private readonly redraw: () => void,
  ) {}

  /** Says what the form is for. What was typed stays. */
  about(entries: readonly CatalogEntry[], workers?: { byDefault: number; most: number }): this {
    this.entries = entries;
    this.workers = workers;
    return this;
  }

  /** Puts in what was chosen before, in place of what was typed. */
  fill({ variant, parameters = {}, workers }: RunOptions): void {
    this.refused = undefined;
    this.typed.clear();
    if (variant !== undefined) this.typed.set('variant', variant);
    if (workers !== undefined) this.typed.set('workers', String(workers));
    for (const [name, value] of Object.entries(parameters)) this.typed.set(PARAMETER + name, value);
  }

  /** Calls `start` with what the reader changed. A refusal of one of the fields goes beside it; any other is thrown. */
  async submit(start: (options: RunOptions) => Promise<unknown>): Promise<void> {
    this.refused = undefined;
    try {
      await start(this.options());
    } catch (error) {
      if (!(error instanceof ApiError) || !this.fields().some(({ key }) => key === error.field)) throw error;
      this.refused = error;
    } finally {
      this.redraw();
    }
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(`#${this.id} [aria-invalid=true]`)?.focus();
  }

  /** @param onEnter does what the form's Run button does */
  render(name: string, onEnter: () => void) {
    const fields = this.fields();
    if (fields.length === 0) return nothing;
    const onKey = ({ key, target, isComposing }: KeyboardEvent) => {
      if (key === 'Enter' && !isComposing && target instanceof HTMLInputElement) onEnter();
    };
    return html`<div class="inputs" id=${this.id} role="group" aria-label="Options of ${name}" @keydown=${onKey}>
      ${fields.map((field, at) => this.renderField(field, `${this.id}-${at}`))}
    </div>`;
  }

  private options(): RunOptions {
    const changed = new Map(
      this.fields().flatMap((field) =>
        this.valueOf(field) === field.initial ? [] : [[field.key, this.valueOf(field)] as const],
      ),
    );
    const values = [...changed].flatMap(([key, value]) =>
      key.startsWith(PARAMETER) ? [[key.slice(PARAMETER.length), value] as const] : [],
    );
    const workers = changed.get('workers');
    return {
      variant: changed.get('variant'),
      parameters: values.length > 0 ? Object.fromEntries(values) : undefined,
      workers: workers === undefined ? undefined : Number(workers),
    };
  }

  private fields(): Field[] {
    const variants = [...new Set(this.entries.flatMap((entry) => entry.variants.map(({ name }) => name)))];
    const declared = this.entries.flatMap((entry) => entry.parameters);
    const names = [...new Set(declared.map(({ name }) => name))];
    const named = (name: string) => declared.filter((each) => each.name === name);
    return [
      ...(this.workers ? [workersField(this.workers)] : []),
      ...(variants.length > 0 ? [variantField(variants)] : []),
      ...names.flatMap((name) => parameterField(named(name), this.fixedValues(name))),
    ];
  }

  /** The values that the chosen variants give a parameter; none if any scenario or variant leaves it open. */
  private fixedValues(parameter: string): string[] {
    const chosen = this.typed.get('variant');
    const values = this.entries
      .filter(({ parameters }) => parameters.some(({ name }) => name === parameter))
      .flatMap(({ variants }) =>
        variants.length === 0
          ? [undefined]
          : variants
              .filter(({ name }) => !chosen || name === chosen)
              .map(({ fixed }) => new Map(Object.entries(fixed)).get(parameter)),
      );
    return values.every((value) => value !== undefined) ? [...new Set(values)] : [];
  }

  private valueOf({ key, initial, fixed }: Field): string {
    return fixed ? initial : (this.typed.get(key) ?? initial);
  }

  private renderField(field: Field, id: string) {
    const problem = this.refused?.field === field.key ? this.refused.message : undefined;
    const value = this.valueOf(field);
    const onInput = (event: Event) => {
      this.typed.set(field.key, (event.target as HTMLInputElement).value);
      if (problem) this.refused = undefined;
      if (problem || field.key === 'variant') this.redraw();
    };
    return html`<div class="input">
      <label for=${id}>${field.label}</label>
      ${
        field.choices
          ? html`<select
              class="field"
              id=${id}
              aria-describedby="${id}-hint"
              aria-invalid=${!!problem}
              @change=${onInput}
            >
              ${withChosen(field.choices, value).map(([choice, label]) => html`<option value=${choice} .selected=${choice === value}>${label}</option>`)}
            </select>`
          : html`<input
              class="field"
              id=${id}
              type=${field.secret ? 'password' : 'text'}
              autocomplete=${field.secret ? 'new-password' : 'off'}
              spellcheck="false"
              aria-describedby="${id}-hint"
              aria-invalid=${!!problem}
              ?disabled=${field.fixed}
              .value=${live(value)}
              @input=${onInput}
            />`
      }
      ${
        problem
          ? html`<p id="${id}-hint" class="toned fail" role="alert">${problem}</p>`
          : html`<p id="${id}-hint" class="muted">${field.hint}</p>`
      }
    </div>`;
  }
}

const asChoices = (values: string[]) => values.map((value): [string, string] => [value, value]);

/** A stored choice that is no longer offered stays on show, since it is what would be sent. */
function withChosen(choices: [string, string][], value: string): [string, string][] {
  return choices.some(([choice]) => choice === value) ? choices : [...choices, [value, `${value} (no longer offered)`]];
}

function workersField({ byDefault, most }: { byDefault: number; most: number }): Field {
  const choices = asChoices(Array.from({ length: most }, (_, at) => String(at + 1)));
  return {
    key: 'workers',
    label: 'Workers',
    hint: 'How many scenarios run at once.',
    initial: String(byDefault),
    choices,
  };
}

function variantField(variants: string[]): Field {
  const choices: Field['choices'] = [['', 'Every variant'], ...asChoices(variants)];
  return { key: 'variant', label: 'Variant', hint: 'Each variant is a test of its own.', initial: '', choices };
}

/** @param declarations those of one name, by several scenarios perhaps */
function parameterField(declarations: CatalogParameter[], fixed: string[]): Field | [] {
  if (!declarations[0]) return [];
  const { name, type, description, rule, byDefault, choices } = declarations[0];
  const named = { key: PARAMETER + name, label: name };
  const hint = (...more: string[]) => [description, ...more].filter(Boolean).join(' ');
  if (fixed.length > 0) return { ...named, hint: hint('The variant sets it.'), initial: fixed.join(', '), fixed: true };
  const must = `${rule.charAt(0).toUpperCase()}${rule.slice(1)}.`;
  if (declarations.some((each) => each.byDefault === undefined))
    return { ...named, hint: hint(must, 'Empty keeps its default.'), initial: '', secret: true };
  // Only a changed value is sent, so one scenario's default must not stand for another's.
  if (byDefault === undefined || declarations.some((each) => each.byDefault !== byDefault))
    return { ...named, hint: hint(must, 'Empty keeps each scenario’s default.'), initial: '' };
  if (type === 'boolean' || type === 'choice') {
    return {
      ...named,
      hint: hint(),
      initial: byDefault,
      choices: asChoices(type === 'choice' ? choices : ['true', 'false']),
    };
  }
  return { ...named, hint: hint(must), initial: byDefault };
}
