const LONG_PRESS_MS = 450;
/** A finger that moves further than this is scrolling. */
const MAX_DRIFT_PX = 10;

/** Calls `callback` if the pointer stays pressed and still for `LONG_PRESS_MS`. */
export function onLongPress(down: PointerEvent, callback: () => void): void {
  const listeners = new AbortController();
  const timer = setTimeout(callback, LONG_PRESS_MS);
  const check = (event: PointerEvent): void => {
    const isStill = Math.hypot(event.x - down.x, event.y - down.y) < MAX_DRIFT_PX;
    if (event.type === 'pointermove' && isStill) return;
    clearTimeout(timer);
    listeners.abort();
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, check, { signal: listeners.signal });
}
