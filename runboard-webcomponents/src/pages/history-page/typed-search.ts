import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { searchField } from '../../elements/shared/search-field';

const PAUSE_MILLIS = 250;

/** A search field that passes on what was typed once the typing pauses. */
export class TypedSearch implements ReactiveController {
  /** What has been typed and not passed on, and over what. */
  private draft: { text: string | undefined; over: string | undefined } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly current: () => string | undefined,
    private readonly search: (text: string | undefined) => void,
  ) {
    host.addController(this);
  }

  /** Back, or a link, outranks what was half typed. */
  hostUpdate(): void {
    if (this.draft && this.draft.over !== this.current()) this.drop();
  }

  hostDisconnected(): void {
    this.drop();
  }

  field(label: string) {
    return searchField(label, this.draft ? this.draft.text : this.current(), (text) => {
      this.drop();
      this.draft = { text, over: this.current() };
      this.timer = setTimeout(() => {
        this.draft = undefined;
        this.search(text);
      }, PAUSE_MILLIS);
    });
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.draft = undefined;
  }
}
