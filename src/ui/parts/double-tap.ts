// The app's guard against double taps. Code that changes what lies under the finger, or does something
// that must not happen twice, calls `ignoreSecondTap`.

/** A click is the second half of a double tap if it is this close to the first, in time and space. */
const WITHIN_MS = 400;
const WITHIN_PX = 16;

let lastTap: MouseEvent | undefined;
let guardedTap: MouseEvent | undefined;

/** Drops the next click if it makes a double tap with the latest one. Keys are never dropped. */
export function ignoreSecondTap(): void {
  guardedTap = lastTap;
}

export function installDoubleTapGuard(): void {
  addEventListener('click', checkClick, { capture: true });
}

function checkClick(click: MouseEvent): void {
  // A click that was made by a key has a `detail` of 0.
  if (click.detail === 0) return;
  const first = guardedTap;
  const isSecond =
    first &&
    Math.hypot(click.x - first.x, click.y - first.y) < WITHIN_PX &&
    click.timeStamp - first.timeStamp < WITHIN_MS;
  lastTap = click;
  if (!isSecond) return;
  click.stopPropagation();
  click.preventDefault();
}
