const NOT_FILLED = ['checkbox', 'radio', 'file', 'button', 'submit', 'reset', 'image'];

/** Why a person could not click this element, if they could not. */
export function clickObstacle(element: HTMLElement): string | undefined {
  if (!element.checkVisibility({ visibilityProperty: true })) return 'is hidden';
  return element.matches(':disabled, [inert], [inert] *') ? 'is disabled' : undefined;
}

/** Why a person could not give this element that value, if they could not. */
export function fillObstacle(element: HTMLElement, value: string): string | undefined {
  if (!('value' in element)) return 'is not a field';
  const { type, readOnly } = element as HTMLInputElement;
  if (NOT_FILLED.includes(type)) return `is of type ${type}, which takes no text. Use t.frame.click`;
  if (readOnly) return 'is read-only';
  if (element.tagName === 'SELECT') {
    const offered = [...(element as HTMLSelectElement).options].filter((each) => !each.matches(':disabled'));
    if (!offered.some((each) => each.value === value)) return 'offers no option with that value';
  }
  return clickObstacle(element);
}

export function enter(field: HTMLElement, value: string): void {
  // Through the prototype, past the accessor with which React watches for its own writes.
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}
