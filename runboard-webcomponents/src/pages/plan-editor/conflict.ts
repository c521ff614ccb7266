import { html } from 'lit';
import type { PlanDefinition, PlanEntry } from '../../generated/records';
import { definitionFacts } from '../../view/plan-text';

/** Somebody else's version beside the draft, where they differ, and the reader's two ways on. */
export function conflict(theirs: PlanEntry, draft: PlanDefinition, ways: { replace: () => void; adopt: () => void }) {
  const [other, own] = [definitionFacts(theirs.definition), definitionFacts(draft)];
  const differing = [...new Set([...other.keys(), ...own.keys()])].filter((key) => other.get(key) !== own.get(key));
  return html`<section class="conflict banner warn" aria-labelledby="conflict" tabindex="-1">
    <h2 id="conflict">${theirs.savedBy ?? 'Somebody'} saved another version while you were editing</h2>
    <p>Yours is not saved, and is still in the form. You can change it there before you decide.</p>
    ${
      differing.length === 0
        ? html`<p>The two are the same.</p>`
        : html`<table aria-label="Differences">
            <tr>
              <th scope="col">Field</th>
              <th scope="col">Theirs</th>
              <th scope="col">Yours</th>
            </tr>
            ${differing.map(
              (key) =>
                html`<tr>
                  <th scope="row">${key}</th>
                  <td>${other.get(key) ?? 'none'}</td>
                  <td>${own.get(key) ?? 'none'}</td>
                </tr>`,
            )}
          </table>`
    }
    <div class="row">
      <button type="button" class="button" @click=${ways.replace}>Replace theirs with mine</button>
      <button type="button" class="button" @click=${ways.adopt}>Drop mine and edit theirs</button>
    </div>
  </section>`;
}
