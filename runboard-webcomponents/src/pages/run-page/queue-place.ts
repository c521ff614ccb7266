import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { icon } from '../../elements/shared/icons';
import type { RunSummary } from '../../generated/records';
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

/** A runner that finds changed sources on taking a run rebuilds first, when the run has left the queue already. */
export function heldForRebuild({ feed }: ConsoleClient, { runner, lanes }: RunSummary) {
  const state = feed.board?.runners.find(({ id }) => id === runner?.id)?.state;
  if (state !== 'building' || lanes > 0) return undefined;
  return html`<p role="status">
    ${icon('clock')} Held until its runner has rebuilt, so that it tests the current code.
  </p>`;
}
