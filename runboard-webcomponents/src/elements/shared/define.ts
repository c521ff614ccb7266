/** Like Lit's decorator, but a second copy of Runboard in a page leaves the first one's elements in place. */
export function customElement(name: string) {
  return (element: CustomElementConstructor): void => {
    if (!customElements.get(name)) customElements.define(name, element);
  };
}
