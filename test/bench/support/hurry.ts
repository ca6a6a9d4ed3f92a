import { playShots } from '../../e2e/support/player.ts';

/** Lets `rush` skip the computer's pause, which is otherwise left alone. */
export const addHurry = (context) =>
  context.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (run, delay) => real(run, delay === 500 && window.hurry ? 0 : delay);
  });

export async function rush(page, cells) {
  await page.evaluate(() => (window.hurry = true));
  await playShots(page, cells);
  await page.evaluate(() => (window.hurry = false));
}
