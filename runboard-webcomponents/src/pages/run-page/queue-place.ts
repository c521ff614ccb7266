import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { icon } from '../../elements/shared/icons';
import { waitText } from '../../view/queue-text';

/** Where a waiting run stands. The header above it says who queued it, and when. */
export function queuePlace({ feed, router }: ConsoleClient, run: string) {
  const queue = feed.board?.queue;
  const entry = queue?.waiting.find((each) => each.run === run);
  if (!queue || !entry) return nothing;
  return html`<p role="status" aria-label="Place in the queue">
    ${icon('clock')} Number ${entry.position} in <a href=${router.href({ page: 'runs' })}>the queue</a> ·
    ${waitText(entry, queue)}
    ${entry.lostOnRestart ? html`<span class="muted">· A restart would cancel it. ${entry.lostOnRestart}</span>` : nothing}
  </p>`;
}
