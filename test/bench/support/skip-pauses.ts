import { playShots } from '../../e2e/support/player.ts';

/** Lets `playWithoutPauses` skip the computer's pause, which is otherwise left alone. */
export const addPauseSkipping = (context) =>
  context.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (run, delay) => real(run, delay === 500 && window.skipPauses ? 0 : delay);
  });

export async function playWithoutPauses(page, cells) {
  await page.evaluate(() => (window.skipPauses = true));
  await playShots(page, cells);
  await page.evaluate(() => (window.skipPauses = false));
}
