// Tells when the Event Model's slices are on screen, and pans across them.
(() => {
  const PIXELS_A_FRAME = 60;
  const inside = (selector) => probe.find('rb-event-model-canvas')?.shadowRoot?.querySelector(selector);

  /** The milliseconds from the navigation until a model of this size was painted, with its slices passed. */
  async function drawn(slices) {
    await probe.painted(`${slices} slices`, () => inside(`[data-state=passed][aria-setsize="${slices}"]`));
    return performance.now();
  }

  /** Scrolls sideways once in each frame, turning at the model's ends, and gives each frame's milliseconds. */
  async function pan(frames) {
    const offset = () => inside('.layer').style.translate;
    const times = [];
    let deltaX = PIXELS_A_FRAME;
    let turns = 0;
    await new Promise(requestAnimationFrame);
    while (times.length < frames) {
      const [began, before] = [performance.now(), offset()];
      inside('.viewport').dispatchEvent(new WheelEvent('wheel', { deltaX, cancelable: true }));
      await new Promise(requestAnimationFrame);
      if (offset() !== before) times.push(performance.now() - began);
      else if (++turns > frames) throw new Error('The canvas does not move.');
      else deltaX = -deltaX;
    }
    return times;
  }

  window.canvas = { drawn, pan };
})();
