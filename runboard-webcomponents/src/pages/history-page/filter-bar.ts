import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { RUN_FILTERS, type HistoryRoute } from '../../client/page-routes';
import type { FacetValues, RunFacets } from '../../generated/records';
import { counted } from '../../view/format';
import { allOr, picker, type Option } from '../shared/picker';

type Filter = (typeof RUN_FILTERS)[number];
type Change = (change: Partial<HistoryRoute>) => void;

const COMMIT = /^[0-9a-f]{40,64}$/;

function isCurrentOnly({ current }: HistoryRoute): boolean {
  return current === '1' || current === 'true';
}

export function isNarrowed(route: HistoryRoute): boolean {
  return route.q !== undefined || isCurrentOnly(route) || RUN_FILTERS.some((name) => route[name] !== undefined);
}

export function withoutFilters({ page, list, sort, order }: HistoryRoute): HistoryRoute {
  return { page, list, sort, order };
}

export function currentToggle(route: HistoryRoute, hidden: number | undefined, change: Change) {
  const aside = route.version !== undefined;
  return html`<span class="row">
    <label
      class="option"
      title=${aside ? 'A version is chosen.' : 'Of each suite and environment, the version of its latest run.'}
    >
      <input
        type="checkbox"
        .checked=${live(isCurrentOnly(route) && !aside)}
        ?disabled=${aside}
        @change=${() => change({ current: isCurrentOnly(route) ? undefined : '1' })}
      />
      Current version only
    </label>
    ${hidden === undefined ? nothing : html`<span class="chip">hides ${counted(hidden, 'run')}</span>`}
  </span>`;
}

/** A field for each filter that has a value to offer, or is set. */
export function filterFields(route: HistoryRoute, facets: RunFacets | undefined, change: Change) {
  return RUN_FILTERS.map((name) => filterField(name, route[name], facets?.facets[name], change));
}

function filterField(name: Filter, chosen: string | undefined, facet: FacetValues | undefined, change: Change) {
  const { values = [], more = 0 } = facet ?? {};
  if (values.length === 0 && chosen === undefined) return nothing;
  const label = name.charAt(0).toUpperCase() + name.slice(1);
  const look = chosen === undefined ? 'filter' : 'filter set';
  const choose = (value: string | undefined) => change({ [name]: value });
  if (more > 0) {
    // Not live: what is half typed must outlast a redraw.
    return html`<input
        class="field ${look}"
        list="${name}-values"
        aria-label=${label}
        placeholder="Any ${name}"
        title="The latest ${values.length} are offered. Type any other in full."
        .value=${chosen ?? ''}
        @change=${({ target }: Event) => choose((target as HTMLInputElement).value || undefined)}
      /><datalist id="${name}-values">${values.map((value) => html`<option value=${value}></option>`)}</datalist>`;
  }
  const short = ([value, text]: Option<string>): Option<string> => [value, COMMIT.test(text) ? text.slice(0, 7) : text];
  return picker(label, allOr(`Any ${name}`, values, chosen).map(short), chosen, choose, look);
}
