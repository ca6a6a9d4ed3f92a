// The app's one guard against taps on something that the player has had no time to see. It drops only
// a tap near the one before it, so it never slows a player who taps elsewhere. Keys are never dropped.

/** How long after a tap, or after a change that it led to, the next tap near it may be an accident. */
const REACTION_MS = 500;
const NEAR_PX = 40;
/** Narrower than a cell, so that a shot at the next cell is not taken for the same shot. */
const SAME_SPOT_PX = 16;
/** A change that comes later than this after a tap was not caused by it. */
const CAUSED_WITHIN_MS = 2500;

interface Tap {
  readonly click: MouseEvent;
  readonly control: Element | undefined;
  /** Set if its action must not happen twice. */
  mustNotRepeat?: true;
  /** Until this time, something that appeared after the tap is too new to be tapped. */
  unseenUntil?: number;
}

let lastTap: Tap | undefined;

export function installTapGuard(): void {
  addEventListener('click', checkClick, { capture: true });
}

/** Drops a quick second tap on the control that was just tapped. */
export function ignoreSecondTap(): void {
  if (lastTap) lastTap.mustNotRepeat = true;
}

/**
 * Drops taps near the last one for `unseenMs`. Call it when the screen changes a while after a tap.
 * Changes that follow at once need no call.
 */
export function screenChanged(unseenMs = REACTION_MS): void {
  const now = performance.now();
  if (lastTap && now - lastTap.click.timeStamp < CAUSED_WITHIN_MS)
    lastTap.unseenUntil = Math.max(lastTap.unseenUntil ?? 0, now + unseenMs);
}

function checkClick(click: MouseEvent): void {
  // A click that was made by a key has a `detail` of 0.
  if (click.detail === 0) return;
  if (lastTap && isAccidental(click, lastTap)) {
    click.stopPropagation();
    click.preventDefault();
  } else lastTap = { click, control: controlOf(click.composedPath()[0] as Element) };
}

function isAccidental(
  click: MouseEvent,
  { click: previousClick, control, mustNotRepeat, unseenUntil = 0 }: Tap,
): boolean {
  const distance = Math.hypot(click.x - previousClick.x, click.y - previousClick.y);
  if (distance > NEAR_PX) return false;
  if (click.timeStamp < unseenUntil) return true;
  if (click.timeStamp - previousClick.timeStamp > REACTION_MS) return false;
  return (
    (mustNotRepeat && distance < SAME_SPOT_PX) === true ||
    controlOf(elementAt(previousClick)) !== control
  );
}

/** A whole grid counts as one control. */
const controlOf = (element: Element | undefined): Element | undefined =>
  element?.closest('button, label, summary, [role=grid]') ?? element;

/** The topmost element at a point, inside any shadow roots. */
function elementAt(at: MouseEvent, root: DocumentOrShadowRoot = document): Element | undefined {
  const element = root.elementFromPoint(at.x, at.y) ?? undefined;
  const inner = element?.shadowRoot;
  return inner && inner !== root ? elementAt(at, inner) : element;
}
