// Runs in the console's page ahead of its own scripts, and tells when things are on screen.
(() => {
  const PATIENCE_MILLIS = 60_000;
  const elements = new Map();

  function search(root, tag) {
    for (const element of root.querySelectorAll('*')) {
      const found = element.localName === tag ? element : element.shadowRoot && search(element.shadowRoot, tag);
      if (found) return found;
    }
    return undefined;
  }

  function find(tag) {
    if (!elements.get(tag)?.isConnected) elements.set(tag, search(document, tag));
    return elements.get(tag);
  }

  const inside = (tag, selector) => [...(find(tag)?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const hasPassed = (row) => row.querySelector('.label > svg')?.getAttribute('aria-label') === 'passed';

  /** A message sent from an animation frame's callback arrives once that frame has been painted. */
  function afterPaint() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => (port1.onmessage = resolve));
  }

  /** A new observer is called after all of a frame's animation callbacks, so it sees what the page draws in its own. */
  function beforePaint() {
    return new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });
  }

  /** Resolves after the first frame in which the condition holds. */
  async function painted(what, holds) {
    const deadline = performance.now() + PATIENCE_MILLIS;
    let paint;
    do {
      if (performance.now() > deadline) throw new Error(`The page never showed ${what}.`);
      await new Promise(requestAnimationFrame);
      // Asked for now, or it would queue behind the work that the page has put off until after this frame.
      paint = afterPaint();
      await beforePaint();
    } while (!holds());
    await paint;
  }

  /** The verdict, a row for every step, and the graph. Rows out of view are not drawn, so the store vouches for them. */
  async function passedRun(steps) {
    await painted(
      `a passed run of ${steps} steps`,
      () =>
        inside('rb-run-header', '[role=status]')[0]?.textContent === 'passed' &&
        inside('rb-timeline', `[aria-rowcount="${steps + 1}"]`).length > 0 &&
        inside('rb-timeline', '.line').every(hasPassed) &&
        find('rb-timeline').source.store.detail.attempts.at(-1).status === 'passed' &&
        inside('rb-graph', '.node').length > 0,
    );
    return performance.now();
  }

  /** Does what the Run button does, and gives the milliseconds until the run has passed on screen. */
  async function runToScreen(scenario, steps) {
    const began = performance.now();
    const answer = await fetch('api/runs', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ scenarios: [scenario] }),
    });
    history.pushState(null, '', `runs/${(await answer.json()).id}`);
    dispatchEvent(new PopStateEvent('popstate'));
    return (await passedRun(steps)) - began;
  }

  /** Presses Run in a collection's view, and gives the milliseconds until a new run has passed there, with every row. */
  async function collectionToScreen(size) {
    const link = () => inside('rb-collection-page', '.latest a')[0]?.href;
    const before = link();
    const began = performance.now();
    inside('rb-collection-page', '.primary')[0].click();
    await painted(
      `${size} passed scenarios`,
      () =>
        link() !== before &&
        inside('rb-collection-page', '[role=status]')[0].textContent === 'passed' &&
        inside('rb-collection-page', '.member .time').filter((state) => state.textContent.startsWith('passed'))
          .length === size,
    );
    return performance.now() - began;
  }

  /** Presses a button of the catalog, and gives the milliseconds until the run's first step is on screen. */
  async function clickToFirstStep(button) {
    const [run] = inside('rb-scenarios-page', `[aria-label="${button}"]`);
    await afterPaint();
    const began = performance.now();
    run.click();
    await shows('rb-timeline', '.line');
    return performance.now() - began;
  }

  /** The time of day at which each step was first painted as passed, by its id. */
  async function passTimes(steps) {
    const times = {};
    await painted(`${steps} passed steps`, () => {
      for (const row of inside('rb-timeline', '.line').filter(hasPassed)) {
        times[row.id.replace('row-', '')] ??= afterPaint().then(Date.now);
      }
      return Object.keys(times).length === steps;
    });
    return Object.fromEntries(await Promise.all(Object.entries(times).map(async ([id, at]) => [id, await at])));
  }

  /** Moves the scrubber to each place in turn, and gives the milliseconds until each was painted. */
  async function scrub(places) {
    const [scrubber] = inside('rb-replay', 'input');
    const { store, recording } = find('rb-replay').source;
    const agrees = (row) => hasPassed(row) === (store.detail.steps.get(Number(row.id.slice(4)))?.status === 'passed');
    const times = [];
    for (const place of places) {
      const frame = Math.round(place * scrubber.max);
      const { cursor, summary } = recording.frames[frame].changes[0];
      const began = performance.now();
      scrubber.value = frame;
      scrubber.dispatchEvent(new Event('input'));
      await painted(
        `frame ${frame}`,
        () =>
          store.outline.cursor === cursor &&
          inside('rb-run-header', '[role=status]')[0].textContent === summary.status &&
          inside('rb-timeline', '.line').every(agrees),
      );
      times.push(performance.now() - began);
    }
    return times;
  }

  const shows = (tag, selector) => painted(`${selector} in ${tag}`, () => inside(tag, selector).length > 0);
  const says = (tag, text) => painted(`"${text}" in ${tag}`, () => find(tag)?.shadowRoot?.textContent.includes(text));

  window.probe = {
    find,
    painted,
    afterPaint,
    passedRun,
    runToScreen,
    collectionToScreen,
    clickToFirstStep,
    passTimes,
    scrub,
    shows,
    says,
  };
})();
