import { html, nothing } from 'lit';
import type { Router } from '../../client/router';
import type { CatalogCollection } from '../../generated/records';
import { collectionSize } from '../../view/collection-text';

/** The ways into the views of the named collections and the tags. A feature's is its heading. */
export function collectionLinks(
  collections: CatalogCollection[],
  router: Router,
  partsOf: (collection: CatalogCollection) => { buttons: unknown; onMenu: (event: MouseEvent) => unknown },
) {
  const named = collections.filter(({ kind }) => kind === 'named');
  const tags = collections.filter(({ kind }) => kind === 'tag');
  if (named.length + tags.length === 0) return nothing;
  const href = ({ id }: CatalogCollection) => router.href({ page: 'scenarios', collection: id });
  return html`<section class="card collections" aria-label="Collections">
    <div class="bar"><h2>Collections</h2></div>
    <ul>
      ${named.map(
        (each) =>
          html`<li class="row" @contextmenu=${partsOf(each).onMenu}>
            <a href=${href(each)}><b>${each.name}</b></a>
            <span class="time">${collectionSize(each)}</span>
            <span class=${each.problem ? 'toned fail' : 'muted'}>${each.problem ?? each.description}</span
            ><span class="row buttons">${partsOf(each).buttons}</span>
          </li>`,
      )}
      ${
        tags.length === 0
          ? nothing
          : html`<li class="row">
              <span class="muted">By tag</span>
              ${tags.map((tag) => html`<a class="chip" href=${href(tag)} @contextmenu=${partsOf(tag).onMenu}>${tag.name} · ${tag.members.length}</a>`)}
            </li>`
      }
    </ul>
  </section>`;
}
