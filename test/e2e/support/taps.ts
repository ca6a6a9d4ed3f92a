// Taps whose timing a test chooses, so that it does not depend on the machine's speed.

/** While a page has `clickTime(previous)`, that gives each click its time, in place of `spaceClicks`. */
export const allowClickTimes = (page) =>
  page.addInitScript(() => {
    const define = Object.defineProperty;
    let previous = 0;
    // The stamp that `spaceClicks` gives cannot be changed afterwards, so it is changed on its way.
    Object.defineProperty = (object, key, descriptor) => {
      if (key !== 'timeStamp' || !(object instanceof MouseEvent))
        return define(object, key, descriptor);
      previous = window.clickTime?.(previous) ?? descriptor.value;
      return define(object, key, { value: previous });
    };
  });

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const tapAt = (page, { x, y }) => page.touchscreen.tap(x, y);
