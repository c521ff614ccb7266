import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';

export type Option<V> = [value: V | undefined, text: string];

/** A list to choose from. The option whose value is undefined stands for no choice. */
export function picker<V extends string>(
  label: string,
  options: Option<V>[],
  chosen: V | undefined,
  choose: (value: V | undefined) => void,
  look = '',
) {
  const onChange = (event: Event) => choose(options[(event.target as HTMLSelectElement).selectedIndex]?.[0]);
  return html`<select class="field ${look}" aria-label=${label} @change=${onChange}>
    ${repeat(
      options,
      ([value]) => value,
      ([value, text]) => html`<option value=${value ?? ''} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

/** "All" and then the values. One that only the address knows is listed too, so that the reader sees what is chosen. */
export function allOr(all: string, values: readonly string[], chosen: string | undefined): Option<string>[] {
  const listed = new Set(chosen ? [...values, chosen] : values);
  return [[undefined, all], ...[...listed].map((value): Option<string> => [value, value])];
}
