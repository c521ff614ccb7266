import { html, type ReactiveControllerHost } from 'lit';
import type { Token } from '../../view/code/colouring';
import type { ListedLine } from '../../view/code/listing';

/** Colours a listing in the background. Until then, or if the colouring's code cannot be had, lines are plain. */
export class Colours {
  private lines: readonly ListedLine[] = [];
  private readonly tokens = new Map<number, Token[]>();

  constructor(private readonly host: ReactiveControllerHost) {}

  follow(file: string, lines: readonly ListedLine[]): void {
    if (lines === this.lines) return;
    this.lines = lines;
    this.colour(file, lines).catch(() => undefined);
  }

  draw({ number, text }: ListedLine) {
    const tokens = this.tokens.get(number);
    // They may be those of an earlier listing.
    if (!tokens || tokens.map((token) => token.text).join('') !== text) return text;
    return tokens.map((token) => (token.kind ? html`<span class="is-${token.kind}">${token.text}</span>` : token.text));
  }

  private async colour(file: string, lines: readonly ListedLine[]): Promise<void> {
    const { colour } = await import('../../view/code/colouring');
    const texts = lines.map(({ text }) => text ?? '');
    let at = 0;
    for (const piece of colour(file, texts)) {
      if (lines !== this.lines) return;
      for (const tokens of piece) this.tokens.set(lines[at++]?.number ?? 0, tokens);
      this.host.requestUpdate();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
