import { property } from 'lit/decorators.js';
import type { RunSource } from '../../model/run-source';
import { BaseElement } from './base-element';
import { Watch } from './watch';

/** An element that draws from a run's store, and again when the store changes. */
export class SourceElement extends BaseElement {
  /** Where the run comes from. */
  @property({ attribute: false }) source: RunSource | undefined;

  constructor() {
    super();
    new Watch(this, () => this.source?.store);
  }
}
