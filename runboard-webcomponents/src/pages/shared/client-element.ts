import { nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { ConsoleClient } from '../../client/console-client';
import { BaseElement } from '../../elements/shared/base-element';
import { trouble } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';

/** A part of the console that needs the server, and is drawn again when the client has news. */
export class ClientElement extends BaseElement {
  /** Must be set before the element is connected. */
  @property({ attribute: false }) client!: ConsoleClient;

  constructor() {
    super();
    new Watch(this, () => this.client);
  }

  /** Why a request failed, unless the console's own banner tells of an outage. */
  trouble(problem: string | undefined, retry: () => unknown) {
    return this.client.feed.problem ? nothing : trouble(problem, retry);
  }
}
