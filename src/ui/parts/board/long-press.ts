const LONG_PRESS_MS = 450;
/** A finger that moves further than this is scrolling. */
const MAX_DRIFT_PX = 10;

/** Calls `react` if a finger stays where it went down. */
export function onLongPress(down: PointerEvent, react: () => void): void {
  const waiting = new AbortController();
  const timer = setTimeout(react, LONG_PRESS_MS);
  const check = (event: PointerEvent): void => {
    const isStill = Math.hypot(event.x - down.x, event.y - down.y) < MAX_DRIFT_PX;
    if (event.type === 'pointermove' && isStill) return;
    clearTimeout(timer);
    waiting.abort();
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, check, { signal: waiting.signal });
}
