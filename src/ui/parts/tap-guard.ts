// Drops accidental taps on something that appeared too recently for the player to see it. A second tap
// is dropped only near the first, so tapping elsewhere always works. Key presses are never dropped.

/** For this long after a tap, or a screen change that it caused, a nearby tap may be accidental. */
const REACTION_MS = 500;
const NEAR_PX = 40;
/** Less than a board cell's width, so that a tap on the next cell does not count as a repeat. */
const SAME_SPOT_PX = 16;
/** A screen change counts as caused by a tap only if it comes within this time. */
const CAUSED_WITHIN_MS = 2500;

interface Tap {
  readonly click: MouseEvent;
  readonly control: Element | undefined;
  /** Set if the tap's action must not happen twice. */
  mustNotRepeat?: true;
  /** Nearby taps are dropped until this time, because the screen has only just changed. */
  blockedUntil?: number;
}

let lastTap: Tap | undefined;
/** The control on which a pointer went down since the last click. A screen reader's click has none. */
let pressed: Element | undefined;

export function installTapGuard(): void {
  addEventListener('pointerdown', (down) => (pressed = targetOf(down)), { capture: true });
  addEventListener('click', checkClick, { capture: true });
}

/** Drops a quick second tap on the control that was just tapped. */
export function ignoreSecondTap(): void {
  if (lastTap) lastTap.mustNotRepeat = true;
}

/**
 * Drops taps near the last one for `blockMs`. Call it when the screen changes a while after a tap.
 * There is no need to call it for a change that follows the tap immediately.
 */
export function ignoreNearbyTaps(blockMs = REACTION_MS): void {
  const now = performance.now();
  if (lastTap && now - lastTap.click.timeStamp < CAUSED_WITHIN_MS)
    lastTap.blockedUntil = Math.max(lastTap.blockedUntil ?? 0, now + blockMs);
}

function checkClick(click: MouseEvent): void {
  // A click that was made by a key has a `detail` of 0.
  if (click.detail === 0) return;
  // If the screen changes under a resting finger, its lift would tap whatever is there now.
  if (pressed?.isConnected === false || (lastTap && isAccidental(click, lastTap))) {
    click.stopPropagation();
    click.preventDefault();
  } else lastTap = { click, control: targetOf(click) };
  pressed = undefined;
}

function isAccidental(
  click: MouseEvent,
  { click: previousClick, control, mustNotRepeat, blockedUntil = 0 }: Tap,
): boolean {
  const distance = Math.hypot(click.x - previousClick.x, click.y - previousClick.y);
  if (distance > NEAR_PX) return false;
  if (click.timeStamp < blockedUntil) return true;
  if (click.timeStamp - previousClick.timeStamp > REACTION_MS) return false;
  // A quick second tap is accidental if it would repeat an action that must not be repeated, or if
  // a different control has appeared where the first tap was.
  return (
    (mustNotRepeat && distance < SAME_SPOT_PX) === true ||
    controlOf(elementAt(previousClick)) !== control
  );
}

/** A whole grid counts as one control. */
const controlOf = (element: Element | undefined): Element | undefined =>
  element?.closest('button, label, summary, [role=grid]') ?? element;

const targetOf = (event: Event): Element | undefined =>
  controlOf(event.composedPath()[0] as Element);

/** The topmost element at a point, inside any shadow roots. */
function elementAt(at: MouseEvent, root: DocumentOrShadowRoot = document): Element | undefined {
  const element = root.elementFromPoint(at.x, at.y) ?? undefined;
  const inner = element?.shadowRoot;
  return inner && inner !== root ? elementAt(at, inner) : element;
}
