/** A pointer that moves less than this many pixels makes a tap, not a drag. */
const DRAG_THRESHOLD = 8;

export interface DragHandlers {
  start(): void;
  move(event: PointerEvent): void;
  /** `dropped` is false if the browser cancelled the gesture. */
  end(dropped: boolean): void;
}

/** Follows a pointer from `pointerdown`. If it never moves far, its click goes ahead as a tap. */
export function followDrag(down: PointerEvent, handlers: DragHandlers): void {
  if (!down.isPrimary || down.button !== 0) return;
  const following = new AbortController();
  let dragging = false;

  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type === 'pointermove') {
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!dragging && distance < DRAG_THRESHOLD) return;
      if (!dragging) handlers.start();
      dragging = true;
      handlers.move(event);
      return;
    }
    following.abort();
    if (!dragging) return;
    swallowClick();
    handlers.end(event.type === 'pointerup');
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, follow, { signal: following.signal });
}

/** Browsers may send a click after a drag. This drops it, unless a new press or key comes first. */
function swallowClick(): void {
  const waiting = new AbortController();
  for (const type of ['click', 'pointerdown', 'keydown'])
    addEventListener(
      type,
      (event) => {
        if (event.type === 'click' && (event as MouseEvent).detail > 0) event.stopPropagation();
        waiting.abort();
      },
      { capture: true, signal: waiting.signal },
    );
}
