import { LitElement, type CSSResultGroup } from 'lit';
import { controls } from './controls.styles';
import { theme } from './theme';

export const baseStyles: CSSResultGroup = [theme, controls];

type Detail<K extends keyof HTMLElementEventMap> = HTMLElementEventMap[K] extends CustomEvent<infer D> ? D : never;

/** An element with typed events, which cross shadow boundaries. */
export class BaseElement extends LitElement {
  protected emit<K extends keyof HTMLElementEventMap>(type: K, detail: Detail<K>): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
