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

export function tryAgain(retry: () => unknown, label = 'Try again') {
  return html`<button class="link" @click=${() => retry()}>${label}</button>`;
}

/** Why a request failed, with the way to make it again. Nothing if it did not fail. */
export function trouble(problem: string | undefined, retry: () => unknown) {
  return problem ? banner('fail', html`${problem} ${tryAgain(retry)}`, 'alert') : nothing;
}
