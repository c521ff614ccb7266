import { html, nothing } from 'lit';
import type { SourceFile } from '../../generated/records';
import { sourceLink } from '../../view/source-link';

export function repositoryLink(kept: SourceFile | undefined, line: number) {
  const link = sourceLink(kept, line);
  return link
    ? html`<a class="link push" href=${link} target="_blank" rel="noreferrer">Open in the repository</a>`
    : nothing;
}
