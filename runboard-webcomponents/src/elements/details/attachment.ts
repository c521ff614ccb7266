import { html, nothing } from 'lit';
import type { Attachment } from '../../generated/records';
import { formatBytes } from '../../view/format';
import { pictureType } from '../../view/picture-type';
import { openImage } from '../lightbox/shots';

/** @param href undefined where the source does not have the file, as in a recording */
export function attachment({ id, name, size, file }: Attachment, href: string | undefined) {
  const picture = pictureType(file);
  const label = href
    ? html`<a href=${href} target="_blank" download=${picture ? nothing : name}>${name}</a>`
    : html`<span>${name} <span class="muted">(the file is not available here)</span></span>`;
  return html`<div class="item">${label} <span class="time push">${formatBytes(size)}</span></div>
    ${href && picture ? html`<button class="link thumbnail" title="Show full screen" @click=${(event: Event) => openImage(event, id)}><img src=${href} alt="Attached picture ${name}" loading="lazy" /></button>` : nothing}`;
}
