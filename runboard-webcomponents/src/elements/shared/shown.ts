import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { RunSource } from '../../model/run-source';
import { selectionOf } from '../../view/shared-selection';
import { banner, loading } from './messages';
import { Watch } from './watch';

interface Host extends ReactiveControllerHost, HTMLElement {
  source: RunSource | undefined;
  attempt: number | undefined;
  step: number | undefined;
}

/** The attempt and step that an element shows: those that it was given, or else its source's shared selection. */
export class Shown {
  attempt: number | undefined;
  step: number | undefined;

  constructor(private readonly host: Host) {
    new Watch(host, () => this.selection);
    host.addEventListener('rb-select-step', ({ detail }) => this.selection?.choose(this.selection.withStep(detail.id)));
  }

  private get selection() {
    const { source, attempt } = this.host;
    return source && attempt === undefined ? selectionOf(source) : undefined;
  }

  /** Call it first in `willUpdate`. Tells which of the two changed. */
  refresh(): { attempt: boolean; step: boolean } {
    const selection = this.selection?.settle();
    const attempt = this.host.attempt ?? selection?.attempt?.id;
    const step = this.host.step ?? selection?.step?.id;
    const changed = { attempt: attempt !== this.attempt, step: step !== this.step };
    this.attempt = attempt;
    this.step = step;
    return changed;
  }

  /** Says why there is no run, or else what it lacks. */
  placeholder(lack?: string) {
    const store = this.host.source?.store;
    if (!store?.summary) return store?.problem ? banner('fail', store.problem, 'alert') : loading('the run');
    return lack ? html`<p class="state">${lack}</p>` : nothing;
  }
}
