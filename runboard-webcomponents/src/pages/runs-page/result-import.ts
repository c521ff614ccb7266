import { css, html, nothing, type ReactiveController } from 'lit';
import type { Imported } from '../../client/api';
import { messageOf } from '../../client/api-error';
import { droppedIn, pickedIn, uploadOf, type Picked } from '../../client/result-upload';
import { banner } from '../../elements/shared/messages';
import { formatCount } from '../../view/format';
import type { ClientElement } from '../shared/client-element';

const MOST_LISTED = 100;

export const importStyles = css`
  .importing,
  .banner li,
  .banner p {
    overflow-wrap: anywhere;
  }

  .banner ul {
    max-height: 12lh;
    margin-top: 4px;
    overflow: auto;
  }

  .drop {
    position: fixed;
    z-index: 10;
    display: grid;
    padding: var(--_space);
    border: 2px dashed var(--_accent);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_surface) 92%, transparent);
    font-size: 1.25em;
    font-weight: 600;
    inset: 10px;
    place-content: center;
    pointer-events: none;
  }
`;

/** Makes a run of the result files that the reader chooses, or drops on the page. */
export class ResultImport implements ReactiveController {
  private progress: { text: string; share?: number } | undefined;
  private problem: string | undefined;
  private done: Imported | undefined;
  private hovering = false;
  private listening: AbortController | undefined;

  constructor(private readonly host: ClientElement) {
    host.addController(this);
  }

  /** In the host's page, only the board itself takes a drop. */
  hostConnected(): void {
    const target: GlobalEventHandlers = this.host.client.router.embedded ? this.host : document;
    const { signal } = (this.listening = new AbortController());
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      target.addEventListener(type, (event) => this.onDrag(event), { signal });
    }
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private get refusal(): string | undefined {
    if (!this.host.client.api.session?.rights.includes('publish')) {
      return 'You can view runs, but importing results needs the "publish" right.';
    }
    return this.progress && 'Wait until this import has ended.';
  }

  /** Opens the browser's chooser of files, or of a folder. */
  buttons() {
    const { refusal } = this;
    const chooser = (label: string, folder: boolean) => {
      const open = ({ currentTarget }: Event) => {
        if (refusal) this.show({ problem: refusal });
        else ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
      };
      return html`<button
          class=${folder ? 'link' : 'button'}
          aria-label=${folder ? 'Import from a folder' : nothing}
          aria-disabled=${refusal ? 'true' : nothing}
          title=${refusal ?? 'JUnit XML, CTRF, Cucumber Messages or NDJSON. You can also drop them on this page.'}
          @click=${open}
        >
          ${label}
        </button>
        <input type="file" multiple hidden ?webkitdirectory=${folder} @change=${this.onChosen} />`;
    };
    return html`<span class="row">${chooser('Import results', false)} ${chooser('from a folder', true)}</span>`;
  }

  /** What is under way, and how the last import ended. */
  outcome() {
    const { progress, problem, done } = this;
    return [
      this.hovering
        ? html`<div class="drop">${this.refusal ?? 'Drop result files or folders to make one run of them'}</div>`
        : nothing,
      progress
        ? html`<p class="importing row" role="status">
            <progress aria-label="Import" value=${progress.share ?? nothing}></progress>${progress.text}
          </p>`
        : nothing,
      problem ? banner('fail', problem, 'alert') : nothing,
      done ? banner('warn', this.describe(done), 'status') : nothing,
    ];
  }

  private describe({ id, suite, counts, passedOver }: Imported) {
    const href = this.host.client.router.href({ page: 'run', run: id, choice: {} });
    const more = passedOver.length - MOST_LISTED;
    return html`<p>
        Imported <a href=${href}>${suite}</a>. Tests: ${formatCount(counts.total)}. Files passed over, since they hold
        no results: ${formatCount(passedOver.length)}.
      </p>
      <ul tabindex="0" aria-label="Files passed over">
        ${passedOver.slice(0, MOST_LISTED).map(({ name, cause }) => html`<li><code>${name}</code>: ${cause}</li>`)}
        ${more > 0 ? html`<li>and ${formatCount(more)} more</li>` : nothing}
      </ul>`;
  }

  private readonly onChosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const picked = pickedIn(input.files ?? []);
    // Choosing the same file again is then a change too.
    input.value = '';
    void this.import(Promise.resolve(picked));
  };

  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Even a drop that is refused must not make the browser leave for the file.
    event.preventDefault();
    const hovering = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
    if (hovering !== this.hovering) this.host.requestUpdate();
    this.hovering = hovering;
    if (event.type !== 'drop') return;
    const { refusal } = this;
    if (refusal) this.show({ problem: refusal });
    else void this.import(droppedIn(event.dataTransfer));
  }

  private async import(finding: Promise<Picked[]>): Promise<void> {
    const { api, router } = this.host.client;
    this.show({});
    this.advance('Looking for files…');
    try {
      const picked = await finding;
      const files = picked.length === 1 ? picked[0]?.file.name : `${formatCount(picked.length)} files`;
      const upload = await uploadOf(picked, (packed) => this.advance(`Reading ${files}…`, packed / picked.length));
      this.advance(`Importing ${files}…`);
      const run = await api.importResults(upload);
      // The reader must get to see what was left out, and may have gone elsewhere meanwhile.
      if (run.passedOver.length > 0) this.show({ done: run });
      else if (this.host.isConnected) router.go({ page: 'run', run: run.id, choice: {} });
    } catch (error) {
      this.show({ problem: messageOf(error) });
    }
    this.progress = undefined;
    this.host.requestUpdate();
  }

  private advance(text: string, share?: number): void {
    this.progress = { text, share };
    this.host.requestUpdate();
  }

  private show({ problem, done }: { problem?: string; done?: Imported }): void {
    this.problem = problem;
    this.done = done;
    this.host.requestUpdate();
  }
}
