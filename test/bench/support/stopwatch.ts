// Times what a player sees, from inside the page but with no help from the game.

/** Gives pages `find`, which looks through shadow roots, and `nextFrame`. */
export const addStopwatch = (context) =>
  context.addInitScript(() => {
    const look = (root, selector) => {
      const own = root.querySelector(selector);
      if (own) return own;
      for (const { shadowRoot } of root.querySelectorAll(':not(div, span, li, svg *)')) {
        const inner = shadowRoot && look(shadowRoot, selector);
        if (inner) return inner;
      }
    };
    window.find = (selector) => look(document, selector);

    // The browser reports when text with `elementtiming` reaches the screen. A full stop that is added
    // beside a change is in the same frame as that change, and its box keeps it from costing much.
    let box;
    window.nextFrame = async () => {
      box ??= document.body.appendChild(document.createElement('div'));
      box.style = 'position: absolute; top: 0; width: 20px; height: 20px; contain: strict';
      box.innerHTML = '<div elementtiming="frame">.</div>';
      const onScreen = new Promise((resolve) =>
        new PerformanceObserver((list, observer) => {
          observer.disconnect();
          resolve(list.getEntries()[0].renderTime);
        }).observe({ type: 'element' }),
      );
      await new Promise(requestAnimationFrame);
      await scheduler.postTask(() => {}, { priority: 'user-blocking' });
      return { painted: performance.now(), presented: await onScreen };
    };
  });

/** Has each page note when an element that matches is first on the screen. */
export const timeAppearance = (target, selector) =>
  target.addInitScript((selector) => {
    window.appeared = new Promise((resolve) => {
      const look = () =>
        window.find(selector) ? resolve(window.nextFrame()) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  }, selector);

/** Milliseconds from the start of the navigation. */
export const appearedAt = async (page) => (await page.evaluate(() => window.appeared)).presented;

export const slowDown = (session, rate = 4) =>
  session.send('Emulation.setCPUThrottlingRate', { rate });

/** The milliseconds of CPU time that a page's main thread uses during `work`. */
export async function cpuTimeOf(session, work) {
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  const before = await read();
  await work();
  return (await read()) - before;
}
