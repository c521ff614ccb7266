import { html, nothing } from 'lit';
import type { DebugAction, Debugging, Pause } from '../../generated/records';
import { liveDebugging } from '../../model/run-store';
import { breakpointText } from '../../view/breakpoints';
import { debugText } from '../../view/debug-text';
import { clockText } from '../../view/progress-text';
import { selectionOf } from '../../view/shared-selection';
import { Actions } from '../shared/actions';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon } from '../shared/icons';
import { banner } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import { Ticker } from '../shared/ticker';
import { breakpointsIn } from './breakpoint-dot';
import { styles } from './debug-bar.styles';

type Order = Extract<DebugAction, 'continue' | 'step' | 'stepOver' | 'pause'> | 'stop';

const ORDERS: Record<Order, { label: string; key: string; shape: Parameters<typeof icon>[0] }> = {
  continue: { label: 'Continue', key: 'c', shape: 'play' },
  pause: { label: 'Pause', key: 'h', shape: 'pause' },
  step: { label: 'Step', key: 's', shape: 'down' },
  stepOver: { label: 'Step over', key: 'o', shape: 'skip' },
  stop: { label: 'Stop', key: 'X', shape: 'ban' },
};

const LAST_MINUTE = 60_000;

/**
 * Where a debug run is paused, and the buttons that move it on. It is empty for any other run.
 *
 * @fires rb-debug-move - The reader moved the run on, so the selection should follow it again.
 */
@customElement('rb-debug-bar')
export class DebugBar extends SourceElement {
  static override styles = [baseStyles, styles];

  private readonly actions = new Actions(this);

  constructor() {
    super();
    new Ticker(this, () => (this.debugging?.pause ? 500 : undefined));
  }

  private get debugging(): Debugging | undefined {
    return liveDebugging(this.source?.store.summary);
  }

  /** Does what a key stands for. Returns whether it is one of the debugger's. */
  press(key: string): boolean {
    if (!this.source?.controls || !this.debugging) return false;
    const order = (Object.keys(ORDERS) as Order[]).find((each) => ORDERS[each].key === key);
    const { step } = selectionOf(this.source);
    if (order) this.give(order);
    else if (key === 'b' && step) breakpointsIn(this.source)?.toggle(step);
    return order !== undefined || key === 'b';
  }

  protected override render() {
    const { source, debugging } = this;
    const run = source?.store.summary;
    if (!run || !debugging) return nothing;
    const { pause } = debugging;
    const { controls } = source;
    const { state, hint } = debugText(run, debugging);
    const orders: Order[] = [pause ? 'continue' : 'pause', 'step', 'stepOver', 'stop'];
    const problem = controls?.debug?.problem;
    return html`<section class="card ${pause ? 'paused' : ''}" aria-label="Debugger">
      <div class="row">
        ${controls ? orders.map((order) => this.renderButton(order)) : nothing}
        <div class="where" role="status" aria-label="Debugger state">
          <b>${state}</b>${hint && controls ? html`<p class="muted">${hint}</p>` : nothing}
        </div>
      </div>
      ${controls ? html`<div class="foot row">${this.renderBreakpoints(debugging)} ${pause && this.renderCountdown(pause)}</div>` : nothing}
      ${this.actions.outcome()} ${problem ? banner('fail', problem, 'alert') : nothing}
    </section>`;
  }

  private renderButton(order: Order) {
    const { label, key, shape } = ORDERS[order];
    const refusal = this.refusalOf(order);
    // The next pause can arrive between the two clicks of a double click.
    const click = ({ detail }: MouseEvent) => detail <= 1 && this.give(order);
    return html`<button
      class="button ${order === 'continue' ? 'primary go' : order === 'pause' ? 'go' : ''}"
      aria-disabled=${refusal ? 'true' : 'false'}
      title=${refusal ?? `${label} (${key === key.toLowerCase() ? key : `Shift ${key}`})`}
      @click=${click}
    >
      ${icon(shape)}${label}
    </button>`;
  }

  private renderBreakpoints({ options }: Debugging) {
    const controls = this.source?.controls;
    const set = breakpointsIn(this.source);
    const change = (event: Event) => {
      // The box shows what the run has stored, whichever tab said so.
      event.preventDefault();
      void controls?.debug?.send({ action: 'pauseOnFailure', on: !options.pauseOnFailure });
    };
    return html`<label class="option">
        <input type="checkbox" .checked=${!!options.pauseOnFailure} ?disabled=${!!controls?.refusal} @click=${change} />
        Pause on failure
      </label>
      ${set?.points.map(
        (point) =>
          html`<button
            class="chip"
            aria-label="Clear the breakpoint at ${breakpointText(point)}"
            @click=${() => set.toggle(point)}
          >
            ${breakpointText(point)} ${icon('cross')}
          </button>`,
      )}`;
  }

  private renderCountdown({ number, until }: Pause) {
    const left = Math.max(0, until - (this.source?.now() ?? until));
    const { debug, refusal } = this.source?.controls ?? {};
    const extend = () => debug?.send({ action: 'extend', pause: number });
    return html`<span class="push ${left < LAST_MINUTE ? 'toned warn' : 'muted'}" role="timer"
        >Stops and cleans up in ${clockText(left)}</span
      >
      ${refusal ? nothing : html`<button class="link" @click=${extend}>Give me more time</button>`}`;
  }

  private refusalOf(order: Order): string | undefined {
    const { source, debugging } = this;
    if (source?.controls?.refusal) return source.controls.refusal;
    if (source?.store.summary?.reason) return 'The run is stopping.';
    if (order === 'stop') return undefined;
    if (order !== 'pause') return debugging?.pause ? undefined : 'The run is not paused.';
    return debugging?.pause || debugging?.pausing ? 'The run is paused, or about to be.' : undefined;
  }

  private give(order: Order): void {
    const controls = this.source?.controls;
    if (!controls || this.refusalOf(order)) return;
    if (order === 'stop') {
      void this.actions.perform({ run: () => controls.cancel() });
      return;
    }
    void controls.debug?.send({ action: order, pause: this.debugging?.pause?.number });
    this.emit('rb-debug-move', undefined);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-debug-bar': DebugBar;
  }
  interface HTMLElementEventMap {
    'rb-debug-move': CustomEvent<undefined>;
  }
}
