import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Action } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { VirtualTree } from '../../elements/shared/virtual-tree';
import { virtualTreeStyles } from '../../elements/shared/virtual-tree.styles';
import type { RunnerTest } from '../../generated/records';
import { counted, formatCount, formatName } from '../../view/format';
import { runnerRows, type ListedFeature, type RunnerRow } from '../../view/runner-rows';
import { placeOf, type TreeRow } from '../../view/tree-rows';
import { plannedStep, plannedStepStyles } from '../shared/planned-step';
import type { RunnerSelection } from '../shared/runner-action';
import { testsStyles } from './runner-page.styles';

/** How the page runs what the reader picks. */
export interface Launcher {
  action(selection: RunnerSelection, look: Pick<Action, 'label' | 'name'>): Action;
  perform(action: Action): void;
}

const COLUMNS = ['Test', 'Run'];

/** A runner's tests by feature, each with its button. Only the rows in view are drawn. */
@customElement('rb-runner-tests')
export class RunnerTests extends VirtualTree<RunnerRow> {
  static override styles = [baseStyles, virtualTreeStyles, plannedStepStyles, testsStyles];

  /** Those that match the filter. */
  @property({ attribute: false }) features: ListedFeature[] = [];
  /** The filter. Another one starts from the top. */
  @property() q: string | undefined;
  /** Makes the buttons. Set a new one when they may have changed. */
  @property({ attribute: false }) launcher!: Launcher;

  /** The test whose details show. */
  @state() private opened: number | undefined;

  protected readonly treeRole = 'treegrid';

  protected get selected(): number | undefined {
    return this.opened;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('q')) {
      this.opened = undefined;
      this.startOver();
    }
    super.willUpdate(changed);
  }

  protected rowInputs(): unknown[] {
    return [this.features];
  }

  protected buildRows() {
    return runnerRows(this.features, this.folds);
  }

  /** Only a test that is on show can be opened, so nothing has to unfold for it. */
  protected parentOf(): undefined {
    return undefined;
  }

  protected choose(row: TreeRow, passing: boolean): void {
    if (passing) return;
    if (row.expanded !== undefined) this.toggle(row);
    else this.opened = row.id === this.opened ? undefined : row.id;
  }

  protected override takeKey(key: string, current: TreeRow | undefined): boolean {
    const row = current && this.rows.at(placeOf(this.rows, current.id));
    if (row && key === 'r') this.launcher.perform(this.actionOf(row));
    else if (row?.test && (key === 'Enter' || key === ' ')) this.choose(row, false);
    else return false;
    return true;
  }

  protected override render() {
    const header = html`<div class="unseen" role="row" aria-rowindex="1">
      ${COLUMNS.map((name) => html`<span role="columnheader">${name}</span>`)}
    </div>`;
    return this.renderTree('Tests. Press r to run the current row.', header);
  }

  protected renderRow(row: RunnerRow) {
    const action = this.actionOf(row);
    const run = (event: Event) => {
      event.stopPropagation();
      // The keys belong to the list, and this row's element is soon another's.
      this.focus({ preventScroll: true });
      this.launcher.perform(action);
    };
    return html`<div class="label" role="gridcell">
        ${row.test ? testLabel(row.test) : html`${this.renderTwisty(row)} ${featureLabel(row.feature)}`}
      </div>
      <div role="gridcell">
        <button
          class="button"
          tabindex="-1"
          aria-label=${action.name ?? nothing}
          aria-disabled=${action.refusal !== undefined}
          title=${action.refusal ?? nothing}
          @click=${run}
        >
          ${icon('play')}${action.label}
        </button>
      </div>`;
  }

  protected override renderInset({ id, test }: RunnerRow) {
    if (!test || id !== this.opened) return nothing;
    const { identity, place, name, module, tags, steps, expands } = test;
    return html`<p>${[...place, name].join(' › ')}</p>
      <p class="muted"><code>${identity}</code>${module ? ` in ${module}` : ''}</p>
      ${tags.length > 0 ? html`<p class="row">${tags.map(chip)}</p>` : nothing}
      ${expands ? html`<p class="muted">Its rows are known only when it runs.</p>` : nothing}
      ${
        steps
          ? html`<ol class="steps" aria-label="Planned steps">
              ${steps.map((step) => plannedStep(step))}
            </ol>`
          : nothing
      }`;
  }

  /** A feature's button runs what the filter shows of it, and says so. */
  private actionOf({ feature, test }: RunnerRow): Action {
    const { launcher } = this;
    if (test) return launcher.action({ scenarios: [test.identity] }, { label: 'Run', name: `${test.name}: Run` });
    const { name, tests, total } = feature;
    if (tests.length === total) {
      return launcher.action({ features: [name] }, { label: 'Run feature', name: `${name}: Run feature` });
    }
    const label = `Run ${formatCount(tests.length)}`;
    const scenarios = tests.map((listed) => listed.test.identity);
    return launcher.action({ scenarios }, { label, name: `${name}: ${label}` });
  }
}

const chip = (text: string) => html`<span class="chip">${text}</span>`;

function featureLabel({ name, tests, total }: ListedFeature) {
  // A class's own name matters more than its package, so the package is what a narrow row cuts.
  const [, scope = '', own = name] = /^((?:[a-z_][\w$]*\.)+)([\w$]+)$/.exec(name) ?? [];
  return html`<span class="feature" title=${name}
      ><span class="scope cut muted">${scope}</span><b class="cut">${formatName(own)}</b></span
    >
    <span class="time"
      >${tests.length < total ? `${formatCount(tests.length)} of ` : ''}${counted(total, 'test')}</span
    >`;
}

function testLabel({ name, tags, steps, expands }: RunnerTest) {
  return html`<span class="cut" title=${name}>${formatName(name)}</span>
    <span class="extras">${tags.map(chip)} ${expands ? chip('has rows') : nothing}</span>
    ${steps ? html`<span class="time">${counted(steps.length, 'step')}</span>` : nothing}`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-runner-tests': RunnerTests;
  }
}
