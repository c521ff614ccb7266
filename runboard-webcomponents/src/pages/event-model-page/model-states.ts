import { html } from 'lit';
import type { Router } from '../../client/router';
import type { ModelListing } from '../../generated/records';
import { snippet } from '../../elements/shared/snippet';

const FIRST_MODEL = `@Bean
EventModel eventModel() {
    return EventModel.of(model -> model.chapter("Accounts")
            .commandSlice("Open account")
            .command("OpenAccount")
            .emits("AccountOpened"));
}`;
const FIRST_BINDING = `@Test
@Specifies("Open account")
void opensAnAccount() {}`;

/** @param mount the console's address, with no slash at its end */
export function noModelYet(mount: string, standalone: boolean) {
  return html`<div class="card state">
    <h1>No Event Model yet</h1>
    ${
      standalone
        ? html`<p>Bind a test to a slice, and run it.</p>
            ${snippet(FIRST_BINDING, 'Copy the binding')}`
        : html`<p>Declare one as a bean, and restart the application.</p>
            ${snippet(FIRST_MODEL, 'Copy the bean')}`
    }
    <p>Or import an eventmodelers.ai export or an emlang file. It shows here at once.</p>
    ${snippet(`runboard import-event-model model.yaml --url ${mount}`, 'Copy the command')}
  </div>`;
}

export function noSuchModel(wanted: string, models: ModelListing[], router: Router) {
  return html`<div class="card state">
    <h1>There is no model named “${wanted}”</h1>
    <p>It may have been renamed or removed.${models.length > 0 ? ' This board has:' : ' This board has none.'}</p>
    <div class="row">
      ${models.map(
        ({ name }) => html`<a class="button" href=${router.href({ page: 'event-model', model: name })}>${name}</a>`,
      )}
      ${models.length > 0 ? '' : html`<a class="button" href=${router.href({ page: 'event-model' })}>Get a model</a>`}
    </div>
  </div>`;
}

export function noSlices() {
  return html`<div class="card state">
    <h2>This model has no slices</h2>
    <p>Add one to any of its sources, or bind a test to one.</p>
  </div>`;
}

export function nothingPasses(unfiltered: string) {
  return html`<div class="card state">
    <h2>No slice passes these filters</h2>
    <a class="button" href=${unfiltered}>Show all slices</a>
  </div>`;
}
