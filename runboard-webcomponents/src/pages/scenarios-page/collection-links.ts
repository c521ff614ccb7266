import { html, nothing } from 'lit';
import type { Router } from '../../client/router';
import type { CatalogCollection } from '../../generated/records';
import { collectionSize } from '../../view/collection-text';
import type { CatalogControls } from './catalog-controls';

/** The ways into the views of the named collections and the tags. A feature's is its heading. */
export function collectionLinks(collections: CatalogCollection[], router: Router, controls: CatalogControls) {
  const named = collections.filter(({ kind }) => kind === 'named');
  const tags = collections.filter(({ kind }) => kind === 'tag');
  if (named.length + tags.length === 0) return nothing;
  const href = ({ id }: CatalogCollection) => router.href({ page: 'scenarios', collection: id });
  const line = (collection: CatalogCollection) => {
    const { name, problem, description } = collection;
    const { buttons, onMenu } = controls.ofCollection(collection);
    return html`<li class="row" @contextmenu=${onMenu}>
      <a href=${href(collection)}><b>${name}</b></a>
      <span class="time">${collectionSize(collection)}</span>
      <span class=${problem ? 'toned fail' : 'muted'}>${problem ?? description}</span>
      ${buttons}
    </li>`;
  };
  return html`<section class="card collections" aria-label="Collections">
    <div class="bar"><h2>Collections</h2></div>
    <ul>
      ${named.map(line)}
      ${
        tags.length === 0
          ? nothing
          : html`<li class="row">
              <span class="muted">By tag</span>
              ${tags.map((tag) => html`<a class="chip" href=${href(tag)} @contextmenu=${controls.ofCollection(tag).onMenu}>${tag.name} · ${tag.members.length}</a>`)}
            </li>`
      }
    </ul>
  </section>`;
}
