import type { QueueEntry, QueueState } from '../generated/records';
import { counted } from './format';

/** "1/1 slot busy". */
export function slotsText({ enabled, busy, slots }: QueueState): string {
  return enabled ? `${busy}/${counted(slots, 'slot')} busy` : 'switched off';
}

/** "queued behind 2 runs · 1/1 slot busy". */
export function waitText({ behind, heldFor }: QueueEntry, queue: QueueState): string {
  const place = behind > 0 ? `queued behind ${counted(behind, 'run')}` : 'queued';
  return `${place} · ${heldFor ? `waits for ${heldFor}` : slotsText(queue)}`;
}
