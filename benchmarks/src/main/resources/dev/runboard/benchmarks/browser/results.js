// Runs after probe.js, and times a page of many results: Runboard's or Allure's, by the same rules.
(() => {
  const { painted, afterPaint, find } = window.probe;
  const all = (selector) => [...document.querySelectorAll(selector)];

  /** The text that is drawn within the window, through shadow roots. */
  function textInView(node) {
    if (node.nodeType === Node.TEXT_NODE) {
      const box = node.parentElement?.getBoundingClientRect();
      return box?.height > 0 && box.bottom > 0 && box.top < innerHeight ? node.data : '';
    }
    return [...(node.shadowRoot ?? node).childNodes].map(textInView).join('');
  }

  const treeText = () => (find('rb-test-tree') ? textInView(find('rb-test-tree')) : '');

  /** Allure is let off lightly: its row counts once it is laid out, even below the window. */
  function allure(rows, field) {
    return {
      shows: (name) => all(rows).some((row) => row.textContent === name && row.offsetHeight > 0),
      size: () => all(rows).length,
      holds: () => true,
      focusSearch: () => document.querySelector(field).focus(),
    };
  }

  const readers = {
    runboard: {
      shows: (name) => treeText().includes(name),
      size: () => treeText().length,
      holds(tests) {
        const outline = find('rb-test-tree')?.source?.store.outline;
        return outline?.complete && outline.allTests.length >= tests;
      },
      focusSearch: () => find('rb-run-view').focusSearch(),
    },
    allure2: {
      ...allure('.node__name', '.search__input'),
      // It starts with every class folded. This reader takes no time to find the right one.
      unfold(type) {
        const row = all('.node__name').find(({ textContent }) => textContent === type);
        row?.click();
        return row !== undefined;
      },
    },
    allure3: allure('[data-testid=tree-leaf-title], [data-testid=tree-section-title]', '[data-testid=search-input]'),
  };

  /** The milliseconds from the start of the navigation until the failed test has been painted. */
  async function failure(reader, type, name) {
    const { shows, unfold } = readers[reader];
    let unfolded = !unfold;
    await painted(name, () => (unfolded ||= unfold(type)) && shows(name));
    return performance.now();
  }

  /** The milliseconds from the start of the navigation until all of a failed test has come, and has been painted. */
  async function wholeTest(id) {
    await painted(`test ${id}`, () => {
      const detail = find('rb-details')?.source?.store.detail;
      const message = detail?.test === id && detail.loaded && detail.attempts.at(-1).failure.message;
      return message && find('rb-failure-card')?.failure.message === message;
    });
    return performance.now();
  }

  const whole = (reader, tests) => painted(`all ${tests} tests`, () => readers[reader].holds(tests));

  /** Sets `searched` to the milliseconds from the next input until a shorter list, with this test, has been painted. */
  function expectSearch(reader, name) {
    const { shows, size, focusSearch } = readers[reader];
    const before = size();
    const typed = new Promise((resolve) => addEventListener('beforeinput', resolve, { capture: true, once: true }));
    window.results.searched = typed.then(async () => {
      const began = performance.now();
      await painted(`the search for ${name}`, () => size() < before && shows(name));
      return performance.now() - began;
    });
    focusSearch();
  }

  /** For each row that says when it failed, the milliseconds from then until it was painted. */
  async function failureDelays(count) {
    const delays = new Map();
    await painted(`${count} failures`, () => {
      for (const [, at] of treeText().matchAll(/failed at (\d{13})/g)) {
        if (!delays.has(at))
          delays.set(
            at,
            afterPaint().then(() => Date.now() - Number(at)),
          );
      }
      return delays.size === count;
    });
    return Promise.all(delays.values());
  }

  /** The time of day at which Allure's row was painted, or false if there is none yet. */
  const allurePaintedAt = (name) => readers.allure3.shows(name) && afterPaint().then(Date.now);

  window.results = { failure, wholeTest, whole, expectSearch, failureDelays, allurePaintedAt };
})();
