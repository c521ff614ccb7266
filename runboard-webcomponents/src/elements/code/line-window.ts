import { html, nothing, type LitElement, type ReactiveController } from 'lit';
import type { ListedLine } from '../../view/code/listing';

export const LINE_HEIGHT = 24;
const BLOCK = 40;

/**
 * Draws a listing in blocks, and only those near the viewport. A block with more than plain lines in it is always
 * drawn, so the height of every other is known without measuring.
 */
export class LineWindow implements ReactiveController {
  private readonly near = new Set<number>([0]);
  private readonly watched = new Set<Element>();
  private observer: IntersectionObserver | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.host.renderRoot.querySelector('.scroller');
    if (root !== this.observer?.root) this.hostDisconnected();
    if (!root || !this.host.isConnected) return;
    this.observer ??= new IntersectionObserver((entries) => this.note(entries), { root, rootMargin: '600px 0px' });
    for (const block of root.querySelectorAll('.block')) {
      if (!this.watched.has(block)) this.observer.observe(block);
      this.watched.add(block);
    }
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observer = undefined;
    this.watched.clear();
  }

  /** @param wanted the numbers of the lines that must be drawn wherever they are */
  render(lines: readonly ListedLine[], wanted: ReadonlySet<number | undefined>, draw: (line: ListedLine) => unknown) {
    const blocks = [];
    for (let first = 0; first < lines.length; first += BLOCK) {
      const own = lines.slice(first, first + BLOCK);
      const gaps = own.map(({ number }, at) => number > (lines[first + at - 1]?.number ?? 0) + 1);
      const drawn = this.near.has(first / BLOCK) || own.some(({ number }) => wanted.has(number));
      const height = (own.length + gaps.filter(Boolean).length) * LINE_HEIGHT;
      blocks.push(
        html`<div class="block" data-block=${first / BLOCK} .style=${`min-height:${height}px`}>
          ${drawn ? own.map((line, at) => [gaps[at] ? html`<div class="gap" aria-hidden="true">⋯</div>` : nothing, draw(line)]) : nothing}
        </div>`,
      );
    }
    return blocks;
  }

  private note(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      const block = Number(target.getAttribute('data-block'));
      if (isIntersecting) this.near.add(block);
      else if (target.isConnected) this.near.delete(block);
    }
    this.host.requestUpdate();
  }
}
