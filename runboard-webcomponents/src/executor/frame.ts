import type { StepScope } from './context';
import { clickObstacle, enter, fillObstacle } from './controls';
import { followNavigation, statusOf } from './navigation';
import type { Frame } from './scenario';
import { screenshot, screenshotEachStep } from './screenshots';
import { DEFAULT_PATIENCE_MILLIS, inWords, poll, unlessAborted } from './waiting';

type Obstacle = (element: HTMLElement) => string | undefined;

/** Drives the attempt's frame on behalf of one step. */
export function driveFrame(scope: StepScope): Frame {
  const { signal, stopwatch, track } = scope;
  const { frames, urlOf } = scope.surroundings;

  function current(): HTMLIFrameElement {
    if (!frames.current) throw new Error('No page is open. Call t.frame.open(path) first.');
    return frames.current;
  }

  function page(): Document {
    const { contentDocument } = current();
    if (contentDocument) return contentDocument;
    throw new Error(
      'The page cannot be driven: it did not load, it refuses to be framed, or it led to another origin. Allow ' +
        "same-origin frames (X-Frame-Options: SAMEORIGIN and frame-ancestors 'self'); Spring Security denies them by default.",
    );
  }

  async function open(path: string): Promise<void> {
    signal.throwIfAborted();
    const frame = frames.open(urlOf(path));
    await unlessAborted(new Promise((loaded) => frame.addEventListener('load', loaded, { once: true })), signal);
    const status = statusOf(page());
    if (status >= 400) throw new Error(`The page ${path} answered with status ${status}.`);
  }

  async function find(selector: string, obstacle: Obstacle = () => undefined): Promise<HTMLElement> {
    // Made before the wait, while the stack still has the scenario's line.
    const missing = new Error(`Nothing usable matched "${selector}" within ${inWords(DEFAULT_PATIENCE_MILLIS)}.`);
    const matches = () => [...page().querySelectorAll<HTMLElement>(selector)];
    const usable = () => matches().find((each) => !obstacle(each));
    await poll(() => usable() !== undefined, DEFAULT_PATIENCE_MILLIS, { signal, stopwatch });
    const found = usable();
    if (found) return found;
    const [first] = matches();
    if (first) missing.message += ` The first match ${obstacle(first)}.`;
    throw missing;
  }

  async function use(selector: string, obstacle: Obstacle, act: (element: HTMLElement) => void): Promise<void> {
    const element = await find(selector, obstacle);
    await followNavigation(current(), () => act(element), signal, stopwatch);
  }

  function fill(selector: string, value: unknown): Promise<void> {
    if (typeof value !== 'string' && typeof value !== 'number') {
      const remedy = 'For a checkbox or a radio button, use t.frame.click.';
      return Promise.reject(new Error(`t.frame.fill takes text or a number, not ${typeof value}. ${remedy}`));
    }
    const text = String(value);
    return use(
      selector,
      (field) => fillObstacle(field, text),
      (field) => enter(field, text),
    );
  }

  return {
    get document() {
      return page();
    },
    open: (path) => track(open(path)),
    find: (selector) => track(find(selector)),
    click: (selector) => track(use(selector, clickObstacle, (element) => element.click())),
    fill: (selector, value) => track(fill(selector, value)),
    text: (selector) => page().querySelector(selector)?.textContent.trim() ?? null,
    screenshot: (name) => track(screenshot(scope, name)),
    screenshotEachStep: () => screenshotEachStep(scope),
  };
}
