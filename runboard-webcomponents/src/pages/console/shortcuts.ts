import { html, nothing, type ReactiveControllerHost } from 'lit';
import { OnDemand } from '../../elements/shared/on-demand';

/** The list of shortcuts, whose code is fetched when it is first asked for. */
export class Help {
  private open = false;
  private readonly code: OnDemand;

  /** @param report whether the page is a one-file report */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly report = false,
  ) {
    this.code = new OnDemand(host, 'the shortcuts', () => import('./shortcuts-dialog'));
  }

  show(open = true): void {
    this.open = open;
    this.host.requestUpdate();
  }

  button() {
    const name = 'Keyboard shortcuts';
    return html`<button class="tool" aria-label=${name} title=${name} @click=${() => this.show()}>?</button>`;
  }

  dialog() {
    const close = () => this.show(false);
    const dialog = html`<rb-shortcuts-dialog .report=${this.report} @rb-close=${close}></rb-shortcuts-dialog>`;
    return this.open ? this.code.show(dialog, nothing) : nothing;
  }
}

/** The key of a press that is meant for the console: not typing, not a browser command, not in a dialog or elsewhere. */
export function shortcutKey(event: KeyboardEvent, console: Element): string | undefined {
  const path = event.composedPath();
  const [target] = path;
  const inside = path.slice(0, path.indexOf(console) + 1);
  const typing = target instanceof HTMLInputElement && !['checkbox', 'range'].includes(target.type);
  const ours =
    target === document.body || (inside.length > 0 && !inside.some((each) => each instanceof HTMLDialogElement));
  return ours && !typing && !event.ctrlKey && !event.metaKey && !event.altKey ? event.key : undefined;
}
