import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { BaseElement, baseStyles } from '../elements/shared/base-element';
import { customElement } from '../elements/shared/define';
import type { Frames } from './turn';

/** What an enlarged frame leaves of the window, so that the debugger's buttons stay in reach. */
const TOOLBAR_ROOM = 330;

/** Shows the frame that a browser scenario drives, in a corner, while its attempt lasts. */
@customElement('rb-browser-stage')
export class BrowserStage extends BaseElement implements Frames {
  static override styles = [
    baseStyles,
    css`
      :host {
        --_scale: 0.27;
        position: fixed;
        z-index: 1000;
        bottom: 24px;
        left: 24px;
      }
      /* No wider than the list of tests, so that it covers no breakpoint. */
      @media (width < 1400px) {
        :host {
          --_scale: 0.22;
        }
      }
      @media (width < 700px) {
        :host {
          --_scale: 0.16;
        }
      }
      /* While debugging, the reader may look around in the page and use it. */
      :host([debug]) .window {
        pointer-events: auto;
      }
      header {
        display: flex;
        align-items: center;
        padding-inline-end: 4px;
      }
      h2 {
        flex: 1;
      }
      section {
        width: calc(1100px * var(--_scale) + 2px);
        overflow: hidden;
        border: 1px solid var(--_border);
        border-radius: var(--_radius);
        background: var(--_surface);
        box-shadow: 0 8px 28px #0004;
      }
      h2 {
        margin: 0;
        padding: 6px 10px;
        font-size: var(--_small);
      }
      /* The page is laid out at a desktop's size whatever the reader's window, and a stray click cannot reach it. */
      .window {
        height: calc(720px * var(--_scale));
        pointer-events: none;
      }
      iframe {
        width: 1100px;
        height: 720px;
        border: 0;
        transform: scale(var(--_scale));
        transform-origin: 0 0;
      }
    `,
  ];

  /** The catalog id of the scenario. */
  @property() scenario = '';

  /** Whether the scenario is being debugged, which lets the reader use the frame and enlarge it. */
  @property({ type: Boolean, reflect: true }) debug = false;
  @state() private enlarged = false;
  @state() current: HTMLIFrameElement | undefined;

  /** A new frame each time, since navigating an old one would add to the reader's Back button. */
  open(url: string): HTMLIFrameElement {
    const frame = document.createElement('iframe');
    frame.title = 'The application, driven by the scenario';
    if (!this.debug) frame.tabIndex = -1;
    // Without leave to navigate the top page, so that a link cannot replace the console.
    frame.sandbox.add('allow-scripts', 'allow-forms', 'allow-same-origin');
    frame.src = url;
    this.current = frame;
    if (!this.isConnected) document.body.append(this);
    return frame;
  }

  close(): void {
    this.remove();
  }

  protected override render() {
    const fitting = Math.min(1, (innerWidth - 50) / 1100, (innerHeight - TOOLBAR_ROOM) / 720);

    return html`<section
      aria-label="Browser scenario"
      .style=${this.enlarged ? `--_scale:${Math.max(0.16, fitting)}` : ''}
    >
      <header>
        <h2 class="cut">${this.debug ? 'Debugging' : 'Running in this tab:'} ${this.scenario}</h2>
        ${this.debug ? html`<button class="tool" aria-pressed=${this.enlarged} @click=${() => (this.enlarged = !this.enlarged)}>Enlarge</button>` : nothing}
      </header>
      <div class="window">${this.current}</div>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-browser-stage': BrowserStage;
  }
}
