// A tap acts only on what the player has had time to see. The page's clock times the taps.
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { fillDatabase, nonDefaultEntries, storedFleet } from '../e2e/support/outside.ts';
import { askToResign, button, cell, chooseOptions, gameOptions } from '../e2e/support/player.ts';
import { grid, heading, losingShots, radio, resumeButtons } from '../e2e/support/player.ts';
import { shotsAt, startSolo, status } from '../e2e/support/player.ts';
import { allowClickTimes, middleOf, tapAt } from '../e2e/support/taps.ts';
import { sample } from '../samples/samples.ts';

/** Long enough for a tap to be meant. */
const A_LOOK_MS = 2000;

test.use({ ...PHONE, pauseMs: null });

test.beforeEach(async ({ page }) => {
  await allowClickTimes(page);
  await page.clock.install();
});

/** From now on time passes only in `tapAfter`, and each click carries the clock's time. */
async function stopClock(page) {
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate(() => void (window.clickTime = () => performance.now()));
}

async function tapAfter(page, ms, point) {
  await page.clock.runFor(ms);
  await tapAt(page, point);
}

const turnsFired = async (page) =>
  (await nonDefaultEntries(page)).filter(({ type }) => type === 'fire').length;

async function startPassAndPlay(page, site, rules) {
  await page.goto(`${site.url}#/pass`);
  await button(page, 'Continue as Player 1').tap();
  await chooseOptions(page, { rules });
  for (const next of ['Player 2', 'Player 1']) {
    await button(page, 'Ready').tap();
    await button(page, `Continue as ${next}`).tap();
  }
  await expect(status(page)).toContainText('Your turn, Player 1');
}

test('after a double tap on the third game’s bin, the question waits', async ({ page, site }) => {
  const ids = sample(1, 'as-shown.json')
    .filter(({ kind }) => ['Salvo', 'Custom', 'hunt'].includes(kind))
    .map(({ id }) => id);
  const rows = sample(1, 'storage.json').filter(([[, id]]) => ids.includes(id));
  await page.setViewportSize({ width: 390, height: 720 });
  await fillDatabase(page, site, rows);
  await page.goto(site.url);
  await expect(resumeButtons(page)).toHaveCount(3);
  const bin = await middleOf(page.getByRole('button', { name: /^Delete / }).nth(2));
  await stopClock(page);
  await tapAt(page, bin);
  await expect(heading(page, 'Delete this game?')).toBeVisible();
  await tapAfter(page, 180, bin);
  await expect(heading(page, 'Delete this game?')).toBeVisible();
  await tapAfter(page, A_LOOK_MS, await middleOf(button(page, 'Cancel')));
  await page.clock.resume();
  await page.reload();
  await expect(resumeButtons(page)).toHaveCount(3);
});

test('a double tap on Cancel in the Resign dialog only closes it', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await page.goto(site.url);
  await startSolo(page);
  await askToResign(page);
  const cancel = await middleOf(button(page, 'Cancel'));
  await stopClock(page);
  await tapAt(page, cancel);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tapAfter(page, 180, cancel);
  expect(await turnsFired(page)).toBe(0);
  // There is a cell beneath, which a later tap does fire at.
  await tapAfter(page, A_LOOK_MS, cancel);
  await expect(shotsAt(page, 'Enemy waters')).toHaveCount(1);
});

test('in pass and play, a tap where the shot went 1.2 s ago leaves the cover on', async ({
  page,
  site,
}) => {
  await startPassAndPlay(page, site, 'Deep Water');
  const spot = await middleOf(cell(page, 'H5'));
  await stopClock(page);
  await tapAt(page, spot);
  await expect(status(page)).toContainText('at H5');
  await page.clock.runFor(1200);
  await expect(heading(page, 'Pass the device to Player 2')).toBeVisible();
  await tapAt(page, spot);
  await expect(heading(page, 'Pass the device to Player 2')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await tapAfter(page, 0, await middleOf(button(page, 'Continue as Player 2')));
  await expect(grid(page, 'Your waters')).toBeVisible();
});

test('in pass and play, a tap 1.1 s after a miss does not spend the other’s shot', async ({
  page,
  site,
}) => {
  await startPassAndPlay(page, site, 'Sea Battle');
  const [water] = await losingShots(page, (await storedFleet(page, 1)).flat());
  const spot = await middleOf(cell(page, water));
  await stopClock(page);
  await tapAt(page, spot);
  await expect(status(page)).toContainText(`missed at ${water}`);
  await page.clock.runFor(1100);
  await expect(status(page)).toContainText('Your turn, Player 2');
  await tapAt(page, spot);
  expect(await turnsFired(page)).toBe(1);
  await tapAfter(page, A_LOOK_MS, spot);
  await expect.poll(() => turnsFired(page)).toBe(2);
});

test('five quick taps at one spot on Add ship add five ships', async ({ page, site }) => {
  await page.goto(`${site.url}#/computer`);
  await gameOptions(page).tap();
  await radio(page, 'Custom').check();
  const ships = page.getByRole('list', { name: 'Custom fleet' }).getByRole('listitem');
  await expect(ships).toHaveCount(5);
  const spot = await middleOf(button(page, 'Add ship'));
  await stopClock(page);
  for (let added = 1; added <= 5; added++) {
    await tapAfter(page, 200, spot);
    await expect(ships).toHaveCount(5 + added);
  }
});

test('a shot at the next cell 100 ms after another is fired', async ({ page, site }) => {
  await page.goto(`${site.url}#/drill`);
  const spots = [await middleOf(cell(page, 'E5')), await middleOf(cell(page, 'E6'))];
  await stopClock(page);
  for (const [before, spot] of spots.entries()) {
    await tapAfter(page, 100, spot);
    await expect(shotsAt(page, 'Enemy waters')).toHaveCount(before + 1);
  }
});

test('a finger that rests on the board during Back presses nothing on Home', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await startSolo(page);
  // A real touch would become a long press, with no click, if the machine were slow to go back.
  await cell(page, 'E5').dispatchEvent('pointerdown', { pointerType: 'touch' });
  await page.goBack();
  const clickIsAllowed = () =>
    button(page, 'Play the computer').evaluate((play) =>
      play.dispatchEvent(new MouseEvent('click', { detail: 1, composed: true, cancelable: true })),
    );
  expect(await clickIsAllowed()).toBe(false);
  // A screen reader's click follows no press.
  expect(await clickIsAllowed()).toBe(true);
  await expect(button(page, 'Ready')).toBeVisible();
});
