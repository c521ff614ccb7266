// Works the console's Trace, and tells when each answer is on screen. It builds on probe.js.
(() => {
  const { find, painted } = window.probe;

  const inside = (tag, selector) => [...(find(tag)?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const scroller = () => inside('rb-trace', '.scroller')[0];
  const rowCount = () => Number(scroller()?.ariaRowCount);

  function rowInTheMiddle() {
    const { left, top, width, height } = scroller().getBoundingClientRect();
    return find('rb-trace')
      .shadowRoot.elementFromPoint(left + width / 2, top + height / 2)
      ?.closest('.line');
  }

  function showsCard(iterations) {
    const [card] = inside('rb-trace', 'rb-failure-card');
    return (
      card?.shadowRoot.textContent.includes(`expected ${iterations}, got 0`) &&
      card.getBoundingClientRect().top < scroller().getBoundingClientRect().bottom
    );
  }

  async function failure(iterations) {
    await painted(`the failure after ${iterations} iterations`, () => showsCard(iterations));
    return performance.now();
  }

  /** Beside a row for every iteration are the head, the loop, and the last helper with its two steps. */
  async function whole(iterations) {
    await painted(`${iterations} iterations`, () => rowCount() === iterations + 5 && showsCard(iterations));
    return performance.now();
  }

  async function timed(act, shown) {
    const began = performance.now();
    act();
    await shown();
    return performance.now() - began;
  }

  function scrollTo(place) {
    return timed(
      () => (scroller().scrollTop = 0.98 * place * scroller().scrollHeight),
      () => painted(`the rows at ${place}`, rowInTheMiddle),
    );
  }

  async function scroll(places) {
    const times = [];
    for (const place of places) times.push(await scrollTo(place));
    return times;
  }

  /** Folds or unfolds the row at each place. */
  async function unfold(places) {
    const times = [];
    for (const place of places) {
      await scrollTo(place);
      const before = rowCount();
      const twisty = rowInTheMiddle().querySelector('.twisty');
      if (!twisty) continue;
      times.push(
        await timed(
          () => twisty.click(),
          () => painted('other rows', () => rowCount() !== before),
        ),
      );
    }
    return times;
  }

  async function switchTo(iterations) {
    const pick = (name) =>
      inside('rb-test-pane', '.switcher button')
        .find(({ textContent }) => textContent.trim() === name)
        .click();
    pick('Timeline');
    await window.probe.shows('rb-graph', '.node');
    return timed(
      () => pick('Trace'),
      () => whole(iterations),
    );
  }

  window.trace = { failure, whole, scroll, unfold, switchTo };
})();
