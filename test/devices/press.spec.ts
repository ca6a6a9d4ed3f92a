// What the enemy's board shows when a finger presses it. The clock stands, so a press does not expire.
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { cell, grid, losingShots, playShots, startSolo } from '../e2e/support/player.ts';
import { untilShotShown, winningShots } from '../e2e/support/player.ts';

test.use(PHONE);

const ring = (page) => page.locator('.enemy-board .press');

async function startWithBurningShip(page, site) {
  await page.clock.install();
  await page.goto(site.url);
  await startSolo(page);
  const [hit] = await winningShots(page);
  await playShots(page, [hit]);
  await page.clock.pauseAt(Date.now() + 60_000);
  const [water] = await losingShots(page);
  return water;
}

/** The browser cancels a touch like this when the finger starts to scroll. */
async function pressWithoutFiring(page, name) {
  const { x, y, width } = await cell(page, name).boundingBox();
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
}

for (const reducedMotion of ['reduce', 'no-preference'])
  test(`a pressed cell has a ring until its shot is shown, with motion set to ${reducedMotion}`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const water = await startWithBurningShip(page, site);
    await pressWithoutFiring(page, water);
    await expect(ring(page)).toBeVisible();
    const pressed = await cell(page, water).boundingBox();
    for (const [side, value] of Object.entries(await ring(page).boundingBox()))
      expect(value).toBeCloseTo(pressed[side], 0);
    await cell(page, water).tap();
    await untilShotShown(page, water);
    await expect(ring(page)).toHaveCount(0);
  });

test('the waves and fires stand still during a press, and move again after one that fires nothing', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const water = await startWithBurningShip(page, site);
  const sea = grid(page, 'Enemy waters');
  const isStill = async () => {
    const first = await sea.screenshot();
    for (let look = 0; look < 4; look++) if (!first.equals(await sea.screenshot())) return false;
    return true;
  };
  await pressWithoutFiring(page, water);
  await expect.poll(isStill).toBe(true);

  await page.clock.runFor(1000);
  await expect(ring(page)).toHaveCount(0);
  const waves = page.locator('.enemy-board .waves');
  await expect(waves).toHaveCSS('animation-play-state', 'running');
  // Without the waves, only the fire can change the picture.
  await waves.evaluate((element) => (element.hidden = true));
  await expect.poll(isStill).toBe(false);
});
