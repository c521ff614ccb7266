import { html, nothing } from 'lit';
import type { MergedSlice, Role } from '../../generated/records';
import type { Card } from '../../view/canvas/cards';
import { formatName } from '../../view/format';
import { icon } from '../shared/icons';
import { glyph, type Glyph } from './glyphs';

const ROLES: Record<Role, { word: string; glyph?: Glyph }> = {
  trigger: { word: 'Trigger' },
  command: { word: 'Command' },
  handler: { word: 'Handler', glyph: 'gear' },
  aggregate: { word: 'Aggregate', glyph: 'aggregate' },
  emits: { word: 'Event' },
  consumes: { word: 'Consumed event' },
  projection: { word: 'Projection', glyph: 'projection' },
  readModel: { word: 'Read model' },
  externalSystem: { word: 'External system', glyph: 'cloud' },
  error: { word: 'Refusal' },
};

/** A line may break between the words of a name in camel case, and after a dot or a slash. */
export function breakable(name: string) {
  return formatName(name)
    .split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=.[./_])/u)
    .map((part, index) => (index === 0 ? part : html`<wbr />${part}`));
}

/** The whole of what a card may have to cut. */
export function describeCard({ element, name, notes, foreign, disputed }: Card): string[] {
  return [
    `${element ? ROLES[element.role].word : 'Processor'}: ${element?.fullName ?? name}`,
    ...notes.map((note) => `${ROLES[note.role].word}: ${note.fullName ?? note.name}`),
    ...(foreign ? ['No slice shown here emits it'] : []),
    ...(disputed ? ['The sources disagree about it'] : []),
  ];
}

export function describeConsumed({ elements }: MergedSlice): string[] {
  const names = elements.filter(({ role }) => role === 'consumes').map(({ name }) => name);
  return names.length > 0 ? [`Consumes: ${names.join(', ')}`] : [];
}

/** @param left where its column starts */
export function cardView(card: Card, left: number) {
  const { kind, element, notes, foreign, disputed } = card;
  const own = kind === 'processor' ? 'gear' : element && ROLES[element.role].glyph;
  const noted = notes[0] && ROLES[notes[0].role].glyph;
  const note = kind === 'error' ? 'refusal' : foreign ? 'from elsewhere' : notes.map(({ name }) => name).join(', ');
  return html`<div
    class="note-card ${kind} ${foreign ? 'foreign' : ''}"
    title=${describeCard(card).join('\n')}
    .style=${`left:${card.x - left}px;top:${card.y}px`}
  >
    ${own ? glyph(own) : nothing}
    <div class="words">
      <span class="name">${breakable(card.name)}</span>
      ${note ? html`<span class="small cut">${noted ? glyph(noted) : nothing}${note}</span>` : nothing}
    </div>
    ${disputed ? html`<span class="disputed">${icon('hotspot')}</span>` : nothing}
  </div>`;
}
