import type { Frame } from './scenario';
import type { Surroundings } from './turn';
import { DEFAULT_PATIENCE_MILLIS, inWords, poll, unlessAborted } from './waiting';

/** Drives the attempt's frame on behalf of one step. */
export function driveFrame({ frames, urlOf }: Surroundings, signal: AbortSignal): Frame {
  function page(): Document {
    if (!frames.current) throw new Error('No page is open. Call t.frame.open(path) first.');
    const { contentDocument } = frames.current;
    if (contentDocument) return contentDocument;
    throw new Error(
      'The page cannot be driven: it refuses to be framed, or it led to another origin. Allow same-origin frames ' +
        "(X-Frame-Options: SAMEORIGIN and frame-ancestors 'self'); Spring Security denies them by default.",
    );
  }

  async function find(selector: string, usable: (element: HTMLElement) => boolean = () => true): Promise<HTMLElement> {
    // Made before the wait, while the stack still has the scenario's line.
    const missing = new Error(`Nothing usable matched "${selector}" within ${inWords(DEFAULT_PATIENCE_MILLIS)}.`);
    const match = () => [...page().querySelectorAll<HTMLElement>(selector)].find(usable);
    await poll(() => match() !== undefined, DEFAULT_PATIENCE_MILLIS, signal);
    const found = match();
    if (!found) throw missing;
    return found;
  }

  const enabled = (element: HTMLElement) => !element.matches(':disabled');

  return {
    get document() {
      return page();
    },
    async open(path) {
      signal.throwIfAborted();
      const frame = frames.open(urlOf(path));
      await unlessAborted(new Promise((loaded) => frame.addEventListener('load', loaded, { once: true })), signal);
      page();
    },
    find: (selector) => find(selector),
    async click(selector) {
      (await find(selector, enabled)).click();
    },
    async fill(selector, value) {
      const offers = (field: HTMLElement) =>
        field.tagName !== 'SELECT' || [...(field as HTMLSelectElement).options].some((each) => each.value === value);
      const field = await find(selector, (each) => 'value' in each && enabled(each) && offers(each));
      // Through the prototype, past the accessor with which React watches for its own writes.
      Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    },
    text: (selector) => page().querySelector(selector)?.textContent.trim() ?? null,
  };
}
