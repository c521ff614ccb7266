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
) {
  const onChange = (event: Event) => choose(options[(event.target as HTMLSelectElement).selectedIndex]?.[0]);
  return html`<select class="field" aria-label=${label} @change=${onChange}>
    ${repeat(
      options,
      ([value]) => value,
      ([value, text]) => html`<option value=${value ?? ''} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}
