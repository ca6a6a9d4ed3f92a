// The main thread's CPU time for a whole turn with the effects on, against the first release.
import { setTimeout as wait } from 'node:timers/promises';
import { releaseFolder, RELEASES } from '../../scripts/releases.mjs';
import { seededRandom, shuffled } from '../../src/rules/random.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { cellName } from '../e2e/support/outside.ts';
import { button, cell, status, untilText, winningShots } from '../e2e/support/player.ts';
import { serveSite } from '../e2e/support/site.mjs';
import { median } from './support/figures.ts';
import { cpuTimeOf } from './support/stopwatch.ts';

const WARM_UP_TURNS = 5;
const TURNS = 30;
const FINGER_DOWN_MS = 70;
/** Long enough for the reply, and for the effects of both shots to end. */
const TURN_MS = 1700;

test.use({ pauseMs: null });

async function openBattle(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}#/computer`);
  await button(page, 'Ready').tap();
  await expect(status(page)).toContainText('Your turn');
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  const ships = await winningShots(page);
  const names = Array.from({ length: 100 }, (_, n) => cellName(Math.floor(n / 10), n % 10));
  const water = shuffled(
    names.filter((name) => !ships.includes(name)),
    seededRandom([1]),
  );
  // Every third shot hits, so that both builds show the same misses, hits and sinkings.
  const shots = names
    .slice(0, WARM_UP_TURNS + TURNS)
    .map((_, turn) => (turn % 3 === 2 ? ships : water).shift());
  return { page, session, shots, turns: [] };
}

async function timeTurn({ page, session }, name) {
  const { x, y, width } = await cell(page, name).boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
  const time = await cpuTimeOf(session, async () => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await wait(FINGER_DOWN_MS);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await wait(TURN_MS);
  });
  await untilText(status(page), new RegExp(`Your turn[^]*at ${name}[.!]`));
  return time;
}

test('a whole turn', async ({ launchProfile, site }) => {
  const release = await serveSite({ folder: `${releaseFolder(RELEASES[0])}/dist` });
  const options = { ...PHONE, reducedMotion: 'no-preference', serviceWorkers: 'block' };
  const old = await openBattle(await launchProfile(options, 'release'), release.url);
  const today = await openBattle(await launchProfile(options, 'today'), site.url);
  // The two alternate, so that a slow period of the machine affects both equally.
  for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++)
    for (const battle of [old, today])
      battle.turns.push(await timeTurn(battle, battle.shots[turn]));
  await release.stop();

  const [before, now] = [old, today].map(({ turns }) => turns.slice(WARM_UP_TURNS));
  const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;
  for (const [name, measure] of Object.entries({ mean, median }))
    console.log(
      `a whole turn, ${name}: ${measure(now).toFixed(1)} ms against the release's ${measure(before).toFixed(1)} ms, ${(measure(now) / measure(before)).toFixed(2)} times`,
    );
  expect.soft(mean(now) / mean(before)).toBeLessThanOrEqual(0.75);
});
