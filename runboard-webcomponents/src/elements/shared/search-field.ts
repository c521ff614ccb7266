import { html } from 'lit';
import { live } from 'lit/directives/live.js';

/** The field that `/` focuses. */
export function searchField(label: string, value: string | undefined, search: (query: string | undefined) => void) {
  return html`<input
    class="field"
    type="search"
    aria-label=${label}
    aria-keyshortcuts="/"
    placeholder="${label}  /"
    .value=${live(value ?? '')}
    @input=${(event: Event) => search((event.target as HTMLInputElement).value || undefined)}
  />`;
}

export function focusSearchField(root: ParentNode): void {
  const field = root.querySelector<HTMLInputElement>('input[type=search]');
  field?.focus();
  field?.select();
}
