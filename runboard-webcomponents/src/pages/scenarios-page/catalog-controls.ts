import { html } from 'lit';
import { Actions, type Action } from '../../elements/shared/actions';
import type { CatalogCollection, CatalogEntry, ScheduledWork } from '../../generated/records';
import type { RunOptions } from '../../model/run-source';
import { runnableIds } from '../../view/catalog-features';
import { counted } from '../../view/format';
import type { ScheduleLens } from '../schedules/schedule-lens';
import type { ClientElement } from '../shared/client-element';
import { ContextMenu } from '../shared/context-menu';
import { RunForm } from '../shared/run-form';

type Look = Pick<Action, 'label'> & Partial<Action>;

/** What a row of the catalog can do. */
interface RowControls {
  buttons: unknown;
  onMenu: (event: MouseEvent) => unknown;
}

/** The buttons, forms and menus that run, debug or schedule a part of the catalog. */
export class CatalogControls {
  /** Counts up when a form must be drawn again. */
  formVersion = 0;

  private readonly forms = new Map<string, RunForm>();
  private readonly actions: Actions;
  private readonly menu: ContextMenu;

  constructor(
    private readonly host: ClientElement,
    private readonly lens: ScheduleLens,
  ) {
    this.actions = new Actions(host);
    this.menu = new ContextMenu(host);
  }

  /** Why the last button did not work, and the menu while it is open. */
  outcome() {
    return [this.actions.outcome(), this.menu.render()];
  }

  /** @param narrowed whether a search or a filter leaves some scenarios out */
  runAll(shown: CatalogEntry[], narrowed: boolean) {
    const label = narrowed ? `Run ${counted(runnableIds(shown).length, 'match', 'matches')}` : 'Run all';
    return this.actions.button(this.running(shown, { label, primary: true }));
  }

  ofCollection({ id, name, problem }: CatalogCollection): RowControls {
    const { client } = this.host;
    const work = { collection: id };
    const refusal = client.refusal ?? problem;
    const run = () => client.start([], work);
    return this.row(name, work, { label: 'Run', name: `Run collection ${name}`, play: true, refusal, run });
  }

  ofFeature(name: string, shown: CatalogEntry[], narrowed: boolean): RowControls {
    const work = { collection: `feature:${name}` };
    // A search leaves some of the feature out, and the rest is then no run of its collection.
    const whole = narrowed ? {} : { run: () => this.host.client.start([], work) };
    return this.row(name, work, this.running(shown, { label: 'Run feature', name: `Run feature ${name}`, ...whole }));
  }

  /** Its `form` is where the variant and the values are chosen. */
  ofScenario(entry: CatalogEntry): RowControls & { form: unknown } {
    const { client } = this.host;
    const { id, name } = entry;
    const form = this.formOf(entry);
    const start = (more?: RunOptions) => form.submit((options) => client.start([id], { ...options, ...more }));
    const run = this.running([entry], { label: 'Run', name: `Run ${name}`, run: () => start() });
    const debug = this.running([entry], {
      label: 'Debug',
      name: `Debug ${name}`,
      play: false,
      run: () => start({ debug: { breakpoints: [...client.breakpoints.of(id)] } }),
    });
    return {
      ...this.row(name, { scenarios: [id] }, run, debug),
      form: form.render(name, () => void this.actions.perform(run)),
    };
  }

  private row(name: string, work: ScheduledWork, run: Action, debug?: Action): RowControls {
    const { actions, lens } = this;
    return {
      buttons: html`<div class="row buttons">
        ${lens.button(name, work)} ${debug && actions.button(debug)} ${actions.button(run)}
      </div>`,
      onMenu: (event) =>
        this.menu.open(event, name, [
          { label: run.label, run: () => void actions.perform(run) },
          lens.action(name, work),
        ]),
    };
  }

  private formOf(entry: CatalogEntry): RunForm {
    const form = this.forms.get(entry.id) ?? new RunForm(this.host, this.redrawForms);
    this.forms.set(entry.id, form);
    return form.about([entry]);
  }

  private readonly redrawForms = (): void => {
    this.formVersion++;
    this.host.requestUpdate();
  };

  private running(entries: CatalogEntry[], look: Look): Action {
    const { client } = this.host;
    const ids = runnableIds(entries);
    const refusal = client.refusal ?? (ids.length === 0 ? whyNone(entries) : undefined);
    return { play: true, refusal, run: () => client.start(ids), ...look };
  }
}

function whyNone([first, ...others]: CatalogEntry[]): string {
  if (!first) return 'No scenario matches the search.';
  if (others.length > 0) return 'None of these scenarios can run. Each one says why.';
  return `“${first.name}” is not allowed to run here. Add it to runboard.allow.`;
}
