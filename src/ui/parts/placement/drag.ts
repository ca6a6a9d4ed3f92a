/** A pointer that moves less than this many pixels makes a tap, not a drag. */
const DRAG_THRESHOLD = 8;
const RIGHT_BUTTON_MASK = 2;

export interface DragHandlers {
  start(): void;
  move(event: PointerEvent): void;
  /** `dropped` is false if a right click or the browser cancelled the gesture. */
  end(dropped: boolean): void;
}

/** Other fingers may rest on the screen, but only one drags. */
let draggingPointer: number | undefined;

/** Follows a pointer from `pointerdown`. If it never moves far, no drag starts and `click` fires as usual. */
export function followDrag(down: PointerEvent, handlers: DragHandlers): void {
  if (down.button !== 0) return;
  const listeners = new AbortController();
  let state: 'waiting' | 'dragging' | 'ended' = 'waiting';

  const end = (dropped: boolean): void => {
    if (state !== 'dragging') return;
    [state, draggingPointer] = ['ended', undefined];
    handlers.end(dropped);
  };
  const move = (event: PointerEvent): void => {
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (state === 'waiting' && distance >= DRAG_THRESHOLD && draggingPointer === undefined) {
      [state, draggingPointer] = ['dragging', down.pointerId];
      handlers.start();
    }
    // Pressing a second mouse button sends `pointermove`, not `pointerdown`.
    if (event.buttons & RIGHT_BUTTON_MASK) end(false);
    if (state === 'dragging') handlers.move(event);
  };
  const release = (event: PointerEvent): void => {
    end(event.type === 'pointerup');
    if (state === 'ended') swallowClick();
    state = 'ended';
    // The listeners are removed a moment later, because on Windows `contextmenu` comes just after
    // the button is released.
    setTimeout(listeners.abort.bind(listeners));
  };
  const { signal } = listeners;
  for (const [type, handle] of [
    ['pointermove', move],
    ['pointerup', release],
    ['pointercancel', release],
  ] as const)
    addEventListener(
      type,
      (event) => {
        if (event.pointerId === down.pointerId) handle(event);
      },
      { signal },
    );
  addEventListener(
    'contextmenu',
    (event) => {
      event.preventDefault();
    },
    { signal },
  );
}

/** Browsers may send a click after a drag. This drops it, unless a new press or key comes first. */
function swallowClick(): void {
  const clickListeners = new AbortController();
  for (const type of ['click', 'pointerdown', 'keydown'])
    addEventListener(
      type,
      (event) => {
        if (event.type === 'click' && (event as MouseEvent).detail > 0) event.stopPropagation();
        clickListeners.abort();
      },
      { capture: true, signal: clickListeners.signal },
    );
}
