import type { SourcePointer } from '../../generated/records';
import type { Fold } from '../../view/folding';
import type { RunChoice } from '../../view/selection';
import type { TestFilter } from '../../view/test-filter';
import type { ViewChoice } from '../../view/test-view';
import type { Viewport } from '../../view/viewport';

interface Passing {
  /** The reader is only passing through, as with arrow keys or typing, so Back should not stop here. */
  passing: boolean;
}

export type SelectEvent = CustomEvent<Passing & { id: number }>;
export type ChoiceEvent = CustomEvent<Passing & { choice: RunChoice }>;

declare global {
  interface HTMLElementEventMap {
    'rb-select-test': SelectEvent;
    'rb-open-test': CustomEvent<{ id: number }>;
    'rb-fold': CustomEvent<{ fold: Fold }>;
    'rb-select-step': SelectEvent;
    'rb-select-attempt': CustomEvent<{ number: number }>;
    'rb-open-image': CustomEvent<{ id: number }>;
    'rb-image': CustomEvent<{ id?: number }>;
    'rb-show-step': CustomEvent<{ test: number; attempt?: number; step?: number }>;
    'rb-view': CustomEvent<ViewChoice & { step?: number }>;
    'rb-toggle-breakpoint': CustomEvent<SourcePointer>;
    'rb-filter': CustomEvent<TestFilter>;
    'rb-choice': ChoiceEvent;
    'rb-title': CustomEvent<string>;
    'rb-slice-select': CustomEvent<{ slice: string }>;
    'rb-slice-focus': CustomEvent<{ slice?: string }>;
    'rb-viewport': CustomEvent<Viewport>;
  }
}
