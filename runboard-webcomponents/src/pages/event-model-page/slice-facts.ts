import { html, nothing } from 'lit';
import { icon } from '../../elements/shared/icons';
import type { Hotspot, MergedModel, MergedSlice, Role, SliceElement } from '../../generated/records';
import { neighboursOf, type Neighbour } from '../../view/slice-neighbours';

/** In the order in which a slice is read. */
const ROLES: Record<Role, string> = {
  trigger: 'Trigger',
  consumes: 'Consumes',
  command: 'Command',
  handler: 'Handler',
  aggregate: 'Aggregate',
  emits: 'Emits',
  error: 'Refuses with',
  projection: 'Projection',
  readModel: 'Read model',
  externalSystem: 'External system',
};

export function part(title: string, content: unknown) {
  return html`<section class="part" aria-label=${title}>
    <h3>${title}</h3>
    ${content}
  </section>`;
}

export function hotspots(slice: MergedSlice) {
  if (slice.hotspots.length === 0) return nothing;
  const hotspot = ({ text, claims }: Hotspot) =>
    html`<li class="hotspot">
      <p class="item">${icon('hotspot')} <span>${text}</span></p>
      ${claims.length > 0 ? html`<div class="claims">${claims.map(claim)}</div>` : nothing}
    </li>`;
  return part(
    'Hotspots',
    html`<ul>
      ${slice.hotspots.map(hotspot)}
    </ul>`,
  );
}

function claim({ source, names, disputed }: Hotspot['claims'][number]) {
  const named = (name: string) =>
    disputed.includes(name)
      ? html`<li><mark>${icon('plus')} ${name}</mark><span class="unseen"> (disputed)</span></li>`
      : html`<li>${name}</li>`;
  return html`<div class="claim" role="group" aria-label="What ${source} says">
    <b>${source}</b>
    <ul>
      ${names.length > 0 ? names.map(named) : html`<li class="muted">none</li>`}
    </ul>
  </div>`;
}

export function roles({ elements, sources }: MergedSlice) {
  const element = ({ name, fullName, sources }: SliceElement) =>
    html`<dd><span title=${fullName ?? nothing}>${name}</span> <small>${sources.join(', ')}</small></dd>`;
  const rows = Object.entries(ROLES).flatMap(([role, word]) => {
    const playing = elements.filter((each) => each.role === role);
    return playing.length > 0
      ? html`<dt>${word}</dt>
          ${playing.map(element)}`
      : [];
  });
  const none = html`<p class="muted">Only its name is known, from ${sources.join(', ')}.</p>`;
  return part('Roles', rows.length > 0 ? html`<dl>${rows}</dl>` : none);
}

export function links(model: MergedModel, of: MergedSlice, linkTo: (slice: MergedSlice) => string) {
  const link = ({ slice, through }: Neighbour) =>
    html`<dd><a href=${linkTo(slice)}>${slice.name}</a> <small>${through.join(', ')}</small></dd>`;
  const rows = (['from', 'to'] as const).flatMap((side) => {
    const neighbours = neighboursOf(model, of, side);
    return neighbours.length > 0
      ? html`<dt>${side === 'from' ? 'Follows' : 'Leads to'}</dt>
          ${neighbours.map(link)}`
      : [];
  });
  return rows.length > 0 ? part('Linked slices', html`<dl>${rows}</dl>`) : nothing;
}
