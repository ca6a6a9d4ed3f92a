const LONG_PRESS_MS = 450;
/** A finger that moves further than this is scrolling. */
const MAX_DRIFT_PX = 10;
const POINTER_EVENTS = ['pointermove', 'pointerup', 'pointercancel'] as const;

/** Calls `callback` if the pointer stays pressed and still for `LONG_PRESS_MS`. */
export function onLongPress(down: PointerEvent, callback: () => void): void {
  const timer = setTimeout(callback, LONG_PRESS_MS);
  const check = (event: PointerEvent): void => {
    const isStill = Math.hypot(event.x - down.x, event.y - down.y) < MAX_DRIFT_PX;
    if (event.type === 'pointermove' && isStill) return;
    clearTimeout(timer);
    for (const type of POINTER_EVENTS) removeEventListener(type, check);
  };
  for (const type of POINTER_EVENTS) addEventListener(type, check);
}
