import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { BuildEntry } from '../../generated/records';
import { counted, formatAge } from '../../view/format';
import { buildName } from '../../view/runner-text';
import { ClientElement } from '../shared/client-element';
import { dialogBar, dialogStyles } from '../shared/dialog';
import './build-errors';

/** The errors of broken builds, in a dialog that closes itself when the last of them is fixed. */
@customElement('rb-build-dialog')
export class BuildDialog extends ClientElement {
  static override styles = [
    baseStyles,
    dialogStyles,
    css`
      :host {
        --_dialog-width: 860px;

        display: contents;
        white-space: normal;
      }

      section {
        --_errors-height: 55vh;

        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        padding: 16px;
      }
    `,
  ];

  @state() private asked: string[] = [];

  /** @param builds their ids */
  show(builds: string[]): void {
    this.asked = builds;
  }

  private get unfixed(): BuildEntry[] {
    return this.client.feed.board?.builds.filter(({ id, state }) => state !== 'ok' && this.asked.includes(id)) ?? [];
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (this.unfixed.length === 0) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();
  }

  protected override render() {
    return html`<dialog class="card" aria-labelledby="title" closedby="any" @close=${() => (this.asked = [])}>
      ${dialogBar('Build failed')}
      ${repeat(
        this.unfixed,
        ({ id }) => id,
        (build) => this.renderBuild(build),
      )}
    </dialog>`;
  }

  private renderBuild(build: BuildEntry) {
    const { client } = this;
    const { board } = client.feed;
    const { id, checkout, errors, endedAt } = build;
    const facts = [
      errors > 0 && counted(errors, 'error'),
      endedAt !== undefined && formatAge(client.api.clock.now() - endedAt),
      checkout?.path,
    ].filter(Boolean);
    return html`<section>
      <h3>${board && buildName(build, board)}</h3>
      ${facts.length > 0 ? html`<p class="muted">${facts.join(' · ')}</p>` : nothing}
      <rb-build-errors .client=${client} .build=${id}></rb-build-errors>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-build-dialog': BuildDialog;
  }
}
