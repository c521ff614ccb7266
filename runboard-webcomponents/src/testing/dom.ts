import axe from 'axe-core';
import { expect } from 'vitest';

/** Puts an element on the page, with a fixed height. */
export function show<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.height = '680px';
  document.body.append(element);
  return element;
}

/** The details of every event of a type, as they come. */
export function record(element: HTMLElement, type: keyof HTMLElementEventMap): unknown[] {
  const details: unknown[] = [];
  element.addEventListener(type, (event) => details.push((event as CustomEvent).detail));
  return details;
}

export function all(element: Element, selector: string): HTMLElement[] {
  return [...(element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

export function texts(element: Element, selector: string): string[] {
  return all(element, selector).map((found) => found.textContent.replace(/\s+/g, ' ').trim());
}

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** A colour that is still on its way from the other scheme would be judged against the wrong one. */
function finishTransitions(element: Element): void {
  for (const animation of element.shadowRoot?.getAnimations() ?? [])
    if (animation instanceof CSSTransition) animation.finish();
  for (const inner of all(element, '*')) finishTransitions(inner);
}

/** Runs axe-core in the light and in the dark. */
export async function expectAccessible(element: HTMLElement): Promise<void> {
  for (const scheme of ['light', 'dark']) {
    element.style.setProperty('--rb-color-scheme', scheme);
    element.style.background = 'var(--_page)';
    finishTransitions(element);
    const { violations } = await axe.run(element, { rules: { 'target-size': { enabled: scheme === 'light' } } });
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${scheme} ${id}: ${html}`))).toEqual([]);
  }
}
