import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { field } from './support/friends.ts';
import { storedFleet } from './support/outside.ts';
import {
  askToResign,
  button,
  cell,
  chooseOptions,
  FITS,
  grid,
  heading,
  overflow,
  status,
  typeShot,
  untilText,
} from './support/player.ts';

test.use(PHONE);
test.beforeEach(({ page, site }) => page.goto(site.url));

const continueAs = (page, name) => button(page, `Continue as ${name}`).tap();

async function placeBoth(page, rules) {
  await button(page, 'Pass and play').tap();
  await field(page, 'Player 1').fill('Ann');
  await field(page, 'Player 2').fill('Ben');
  await continueAs(page, 'Ann');
  if (rules) await chooseOptions(page, { rules });
  for (const name of ['Ben', 'Ann']) {
    await button(page, 'Ready').tap();
    await expect(heading(page, `Pass the device to ${name}`)).toBeVisible();
    await expect(page.locator('.hull')).toHaveCount(0);
    await continueAs(page, name);
  }
  await expect(status(page)).toContainText('Your turn, Ann');
}

test('pass and play: no hidden ship is in the page, unless its player asks to see the fleet', async ({
  page,
}) => {
  await placeBoth(page);
  const hidden = page.locator('.hull:not([data-look=wreck]), [data-ship]:not([data-mark=sunk])');
  expect(await overflow(page)).toEqual(FITS);
  await expectAccessible(page, 'pass and play');
  const fleets = [(await storedFleet(page, 0)).flat(), (await storedFleet(page, 1)).flat()];
  await button(page, 'Look at my fleet').tap();
  await expect(hidden).toHaveCount(0);
  await button(page, 'Show my fleet').tap();
  await expect(cell(page, fleets[0][0], 'Your fleet')).toHaveAccessibleName(/Carrier/);
  await button(page, 'Close').tap();

  for (let shot = 0; shot < 33; shot++) {
    await untilText(status(page), new RegExp(`Your turn, ${shot % 2 ? 'Ben' : 'Ann'}`));
    await expect(hidden).toHaveCount(0);
    if (shot === 3) {
      await page.reload();
      await expect(heading(page, 'Pass the device to Ben')).toBeVisible();
      await expectAccessible(page, 'the cover');
      await continueAs(page, 'Ben');
    }
    await typeShot(page, fleets[1 - (shot % 2)][shot >> 1]);
  }
  await expect(heading(page, 'Ann has won!')).toBeVisible();
  await button(page, 'Play Again').tap();
  await continueAs(page, 'Ann');
  await button(page, 'Ready').tap();
  await continueAs(page, 'Ben');
  await button(page, 'Ready').tap();
  await continueAs(page, 'Ben');
  await expect(status(page)).toContainText('Your turn, Ben');
});

test('pass and play in Deep Water hands over each turn', async ({ page }) => {
  await placeBoth(page, 'Deep Water');
  await expect(page.locator('.hull')).toHaveCount(4);
  await typeShot(page, 'A1');
  await expect(heading(page, 'Pass the device to Ben')).toBeVisible();
  await expect(grid(page, 'Your waters')).toHaveCount(0);
  await continueAs(page, 'Ben');
  const [[sweeper]] = await storedFleet(page, 1);
  await expect(cell(page, sweeper, 'Your waters')).toHaveAccessibleName(/Minesweeper/);
});

test.describe(() => {
  test.use({ pauseMs: null });

  test('pass and play: whoever asked is the one who resigns, though the turn passes meanwhile', async ({
    page,
  }) => {
    await placeBoth(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await typeShot(page, 'A1');
    await expect(status(page)).toHaveText(/^\s*Ann (hit|missed) at A1.\s*$/);
    await button(page, 'Look at my fleet').tap();
    await askToResign(page);
    await page.clock.resume();
    await expect(status(page)).toContainText('Your turn, Ben');
    await expect(page.getByText('Ann gives up')).toBeVisible();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
    await expect(heading(page, 'Ben has won!')).toBeVisible();
  });
});
