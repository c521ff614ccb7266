import { html, nothing } from 'lit';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { icon } from '../shared/icons';

type Moves = Record<'nextFailure' | 'goToRunning' | 'toggleFollow', () => void>;

/** The buttons beside the tree's filter, which move the selection. */
export function treeTools(run: RunSummary, following: boolean, moves: Moves) {
  return [
    run.counts.failed > 1 ? tool('Next failure', 'down', moves.nextFailure) : nothing,
    isLive(run)
      ? html`${tool('Go to running', 'target', moves.goToRunning)}
          <button
            class="tool"
            aria-pressed=${following}
            title="Keep the running test in view"
            @click=${moves.toggleFollow}
          >
            Follow
          </button>`
      : nothing,
  ];
}

function tool(label: string, shape: 'down' | 'target', click: () => void) {
  return html`<button class="tool" aria-label=${label} title=${label} @click=${click}>
    ${icon(shape)}<span class="word">${label}</span>
  </button>`;
}
