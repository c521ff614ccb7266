import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { CatalogListing, RungDefinition } from '../../generated/records';
import { choiceText, type Choice } from '../../view/plan-text';
import type { BaseElement } from '../../elements/shared/base-element';
import { freeName } from './drafts';
import type { Fields } from './fields';
import './scenario-picker';

/** A ladder's rungs in the editor. A rung keeps its part of the form when it is renamed or moved. */
export class RungList {
  private readonly keys = new WeakMap<RungDefinition, object>();

  /** @param set gets a new list for each change */
  constructor(
    private readonly host: BaseElement,
    private readonly set: (rungs: RungDefinition[], reordered: boolean) => void,
  ) {}

  render(rungs: RungDefinition[], catalog: CatalogListing, fields: Fields) {
    // Drawn at once, since the form then asks the fields whether one of them showed the refusal.
    const drawn = rungs.map((rung, at) => ({
      key: this.keyOf(rung),
      part: this.renderRung(rung, at, rungs, catalog, fields),
    }));
    return html`<fieldset>
      <legend>Rungs, in the order in which they are climbed</legend>
      ${repeat(
        drawn,
        ({ key }) => key,
        ({ part }) => part,
      )}
      ${fields.problem('rungs')}
      <div><button type="button" class="button" id="add-rung" @click=${() => this.add(rungs)}>Add a rung</button></div>
    </fieldset>`;
  }

  private renderRung(
    rung: RungDefinition,
    at: number,
    rungs: RungDefinition[],
    catalog: CatalogListing,
    fields: Fields,
  ) {
    const field = (name: string) => `rungs.${at}.${name}`;
    const choosing = ['scenarios', 'tag', 'collection'].map(field);
    const others = rungs.filter((other) => other !== rung);
    const change = (some: Partial<RungDefinition>) => {
      const changed = { ...rung, ...some };
      this.keys.set(changed, this.keyOf(rung));
      this.set(
        rungs.map((other) => (other === rung ? changed : other)),
        false,
      );
    };
    const move = (label: string, to: number) => {
      const stuck = to < 0 || to >= rungs.length;
      return html`<button
        type="button"
        class="button"
        aria-disabled=${stuck ? 'true' : 'false'}
        title=${stuck ? `It is the ${to < 0 ? 'first' : 'last'} rung.` : ''}
        @click=${({ target }: Event) => {
          if (!stuck)
            void this.reorder([...others.slice(0, to), rung, ...others.slice(to)], () => target as HTMLElement);
        }}
      >
        ${label}
      </button>`;
    };
    return html`<div class="rung card" role="group" aria-label="Rung ${at + 1}">
      <div class="entries">
        ${fields.text(field('name'), `Rung ${at + 1}`, rung.name, (name) => change({ name }))}
        ${fields.number(field('target'), 'Runs of each', rung.target, (target) => change({ target }))}
        <div class="row moves">
          ${move('Earlier', at - 1)} ${move('Later', at + 1)}
          <button type="button" class="button" @click=${() => this.reorder(others, () => this.find('#add-rung'))}>
            Remove
          </button>
        </div>
      </div>
      <details>
        <summary>Scenarios: ${choiceText(rung)}</summary>
        <rb-scenario-picker
          .catalog=${catalog}
          .choice=${rung}
          @rb-scenarios-chosen=${({ detail }: CustomEvent<Choice>) => change(detail)}
        ></rb-scenario-picker>
      </details>
      ${fields.problem(...choosing)}
    </div>`;
  }

  private async add(rungs: RungDefinition[]): Promise<void> {
    const name = freeName(
      `Rung ${rungs.length + 1}`,
      rungs.map((rung) => rung.name),
    );
    await this.reorder([...rungs, { name, target: 1 }], () => this.find(`[name="rungs.${rungs.length}.name"]`));
    this.find('.rung:nth-last-child(1 of .rung) details')?.setAttribute('open', '');
  }

  private async reorder(rungs: RungDefinition[], focus: () => HTMLElement | null): Promise<void> {
    this.set(rungs, true);
    await this.host.updateComplete;
    focus()?.focus();
  }

  private find(selector: string): HTMLElement | null {
    return this.host.renderRoot.querySelector(selector);
  }

  private keyOf(rung: RungDefinition): object {
    return this.keys.get(rung) ?? rung;
  }
}
