// A double tap on anything, which checks that the second tap does nothing that cannot be taken back.
import { expect } from '@playwright/test';
import { inDatabase } from './outside.ts';
import { allowClickTimes, tapAt } from './taps.ts';

/** Keeps in `clicked` the element that each click reached, leaving out those that the game dropped. */
export async function watchClicks(page) {
  await allowClickTimes(page);
  await page.addInitScript(() => {
    window.clicked = [];
    const note = (click) => window.clicked.push(click.composedPath()[0]);
    document.addEventListener('click', note, { capture: true });
  });
}

/** What cannot be taken back. Storage answers only after the writes that have begun. */
async function stakes(page) {
  const rows = await inDatabase(page, (store) =>
    store.getAll(IDBKeyRange.bound(['game'], ['game', []])),
  );
  const counts = { games: 0, resignations: 0, shots: 0 };
  let players;
  // Each game's opening row comes before its entries.
  for (const { entry, ...opening } of rows) {
    if (opening.players) [players, counts.games] = [opening.players, counts.games + 1];
    if (entry?.type === 'fire' && players[entry.side].kind === 'person') counts.shots++;
    if (entry?.type === 'end' && entry.resignedAt !== null) counts.resignations++;
  }
  const covered = (await page.locator('bs-hand-over').count()) > 0;
  const peeking = (await page.locator('bs-peek [role=grid]').count()) > 0;
  return { ...counts, covered, peeking };
}

export async function doubleTapSafely(page, point, gapMs, step) {
  const before = await stakes(page);
  await page.evaluate(() => void (window.clicked = []));
  await tapAt(page, point);
  // The screen has this long to change under the finger. A slow machine gives it longer, but the
  // game is still told of `gapMs`.
  await page.waitForTimeout(gapMs);
  // The first tap may have left the game.
  if (!(await page.locator('bs-app').count())) return;
  const between = await stakes(page);
  const reached = await page.evaluate((gapMs) => {
    window.clickTime = (previous) => previous + gapMs;
    return window.clicked.length;
  }, gapMs);
  await tapAt(page, point);
  const { dropped, sameCell } = await page.evaluate((reached) => {
    delete window.clickTime;
    const [first, second] = [window.clicked[0], window.clicked[reached]];
    return { dropped: !second, sameCell: first === second && first?.role === 'gridcell' };
  }, reached);
  // If the first tap made no click, the page has met only one. If the second was dropped, whatever
  // happens now is the late work of the first.
  if (reached === 0 || dropped) return;
  const after = await stakes(page);
  const aimed = sameCell && between.shots === before.shots;
  const harm = {
    deleted: after.games < between.games,
    resigned: after.resignations > between.resignations,
    uncovered: (between.covered && !after.covered) || (after.peeking && !between.peeking),
    fired: after.shots > between.shots && !aimed,
  };
  expect(
    Object.keys(harm).filter((name) => harm[name]),
    step,
  ).toEqual([]);
}
