import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { noRun, type RunSource } from '../../model/run-source';
import { BaseElement } from './base-element';
import { Watch } from './watch';

/** An element that draws from a run's store, and again when the store changes. */
export class SourceElement extends BaseElement {
  /** Where the run comes from. Setting `src` or `recording` sets it. */
  @property({ attribute: false }) source: RunSource | undefined;
  /** The address of a recording. */
  @property() src: string | undefined;
  /** A recording, as the object in its file. */
  @property({ attribute: false }) recording: object | undefined;

  constructor() {
    super();
    new Watch(this, () => this.source?.store);
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (changed.has('src') || changed.has('recording')) void this.open(this.recording ?? this.src);
  }

  private async open(wanted: object | string | undefined): Promise<void> {
    if (!wanted) return;
    const source = await import('../../replay/open-recording')
      .then(({ openRecording }) => openRecording(wanted))
      .catch((error: unknown) => noRun(error instanceof Error ? error.message : String(error)));
    if (wanted === (this.recording ?? this.src)) this.source = source;
  }
}
