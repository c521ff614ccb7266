import { html, nothing } from 'lit';
import type { Tone } from '../../view/status';
import { icon } from './icons';

export function banner(tone: Tone, content: unknown, role?: 'alert' | 'status') {
  return html`<div class="banner ${tone}" role=${role ?? nothing}>
    ${icon('alert')}
    <div>${content}</div>
  </div>`;
}

export function loading(what: string) {
  return html`<p class="state loading" role="status">Loading ${what}…</p>`;
}
