import { css, html, nothing, type ReactiveControllerHost } from 'lit';

interface MenuItem {
  label: string;
  run: () => void;
}

/** The menu of a right click, a long press or the menu key. */
export class ContextMenu {
  private shown: { name: string; items: MenuItem[]; opener: HTMLElement | undefined } | undefined;

  constructor(private readonly host: ReactiveControllerHost & { renderRoot: ParentNode }) {}

  /** Leaves the browser's own menu to fields and to selected text. */
  async open(event: MouseEvent, name: string, items: MenuItem[]): Promise<void> {
    const [target] = event.composedPath();
    if (target instanceof HTMLInputElement || event.shiftKey || getSelection()?.isCollapsed === false) return;
    event.preventDefault();
    const opener = this.host.renderRoot.querySelector<HTMLElement>(':focus') ?? undefined;
    this.shown = { name, items, opener };
    this.host.requestUpdate();
    await this.host.updateComplete;

    const menu = this.host.renderRoot.querySelector<HTMLElement>('[role=menu]');
    if (!menu) return;
    // Manual, since the release of the very button that opened it would dismiss an automatic one.
    menu.togglePopover(true);
    menu.style.left = `${Math.max(0, Math.min(event.clientX, innerWidth - menu.offsetWidth - 4))}px`;
    menu.style.top = `${Math.max(0, Math.min(event.clientY, innerHeight - menu.offsetHeight - 4))}px`;
    menu.querySelector('button')?.focus();
  }

  render() {
    if (!this.shown) return nothing;
    const choose = ({ run }: MenuItem) => {
      this.close(true);
      run();
    };
    const leave = ({ currentTarget, relatedTarget }: FocusEvent) => {
      if (!(currentTarget as Element).contains(relatedTarget as Node | null)) this.close(false);
    };
    // Safari does not focus a button that is clicked, so the press would count as leaving.
    const keepFocus = (event: Event) => event.preventDefault();
    return html`<div
      class="card menu"
      popover="manual"
      role="menu"
      aria-label=${this.shown.name}
      @keydown=${this.onKey}
      @focusout=${leave}
      @mousedown=${keepFocus}
    >
      ${this.shown.items.map(
        (item) => html`<button role="menuitem" tabindex="-1" @click=${() => choose(item)}>${item.label}</button>`,
      )}
    </div>`;
  }

  private close(backToOpener: boolean): void {
    if (!this.shown) return;
    const { opener } = this.shown;
    this.shown = undefined;
    if (backToOpener) opener?.focus();
    this.host.requestUpdate();
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const items = [...(event.currentTarget as Element).querySelectorAll('button')];
    const at = items.indexOf(event.target as HTMLButtonElement);
    if (event.key === 'Escape' || event.key === 'Tab') this.close(true);
    else if (event.key === 'ArrowDown') items[(at + 1) % items.length]?.focus();
    else if (event.key === 'ArrowUp') items.at(at - 1)?.focus();
    else return;
    event.preventDefault();
  };
}

export const contextMenuStyles = css`
  .menu {
    inset: auto;
    min-width: 160px;
    max-width: calc(100vw - 8px);
    margin: 0;
    padding: 4px;
    box-shadow: 0 4px 16px rgb(0 0 0 / 20%);
    color: inherit;
  }

  .menu button {
    display: block;
    width: 100%;
    padding: 6px 10px;
    border: 0;
    border-radius: calc(var(--_radius) - 4px);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  .menu button:is(:hover, :focus-visible) {
    background: var(--_selected);
  }
`;
