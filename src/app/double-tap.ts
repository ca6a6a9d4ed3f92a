const WITHIN_MS = 400;
const WITHIN_PX = 16;

/** Drops the second half of a double tap whose first half changed the screen: it could fire a shot. */
export function guardDoubleTaps(): void {
  let last: { click: MouseEvent; route: string } | undefined;
  const onClick = (click: MouseEvent): void => {
    const isEcho =
      last &&
      click.detail > 0 &&
      last.route !== location.hash &&
      click.timeStamp - last.click.timeStamp < WITHIN_MS &&
      Math.hypot(click.x - last.click.x, click.y - last.click.y) < WITHIN_PX;
    last = { click, route: location.hash };
    if (!isEcho) return;
    click.stopPropagation();
    click.preventDefault();
  };
  addEventListener('click', onClick, { capture: true });
}
