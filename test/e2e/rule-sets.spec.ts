import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { doubleTap, quartersOf, nonDefaultEntries, storedFleet } from './support/outside.ts';
import {
  alert,
  button,
  cell,
  cellNames,
  chooseOptions,
  FITS,
  gameOptions,
  heading,
  listen,
  losingShots,
  overflow,
  playShots,
  radio,
  resumeButtons,
  select,
  status,
  typeShot,
  untilText,
  winningShots,
} from './support/player.ts';

test.use(PHONE);
test.beforeEach(({ page, site }) => page.goto(site.url));

const won = (page) => expect(heading(page, 'You are the winner!')).toBeVisible();

/** Chooses a rule set, and reads about it in the help. */
async function pickRules(page, rules, line) {
  await chooseOptions(page, { rules });
  await button(page, 'How to play').tap();
  await expect(page.getByText(line)).toBeVisible();
  await expectAccessible(page, `${rules} explained`);
  await button(page, 'Close').tap();
}

async function ready(page) {
  await button(page, 'Ready').tap();
  await expect(status(page)).toContainText('Your turn');
  expect(await overflow(page)).toEqual(FITS);
}

test.describe(() => {
  test.use({ pauseMs: null });

  test('Salvo: shots are picked, changed, and fired together', async ({ page }) => {
    await button(page, 'Play the computer').tap();
    await pickRules(page, 'Salvo', 'fire them together');
    await ready(page);
    const announced = await listen(status(page));
    const [targets, [water]] = [await winningShots(page), await losingShots(page)];
    await cell(page, water).tap();
    await button(page, 'Fire').tap();
    await expect(alert(page)).toHaveText('Pick 4 more cells first.');
    await cell(page, water).tap();
    for (const name of targets.splice(0, 5)) await cell(page, name).tap();
    await expect(status(page)).toContainText('5 of 5 picked');
    expect(await nonDefaultEntries(page)).toHaveLength(2);
    await button(page, 'Fire').tap();
    await expect(status(page)).toContainText(/Your turn.*You hit 5 of 5 and sank their Carrier!/s);
    const [carrier] = await storedFleet(page, 1);
    expect((await announced()).join()).toContain(`You hit ${carrier.join(', ')}.`);

    targets.push(...(await losingShots(page)));
    while (await status(page).filter({ hasText: 'Your turn' }).count()) {
      const [, due = 1] = /Pick (\d) cells/.exec(await status(page).textContent()) ?? [];
      for (const name of targets.splice(0, due)) await typeShot(page, name);
      if (due > 1) await page.keyboard.press('Enter');
      await untilText(status(page), /is over|Your turn[^]*You /);
    }
    await won(page);
  });
});

test('Sea Battle: a hit fires again, and the water around a wreck is marked', async ({ page }) => {
  await button(page, 'Play the computer').tap();
  await pickRules(page, 'Sea Battle', 'A hit earns another shot.');
  await ready(page);
  const [first, ...rest] = (await winningShots(page)).reverse();
  await doubleTap(page, cell(page, first), () => untilText(status(page), /sank/));
  await expect(status(page)).toContainText(/Your turn.*sank their Patrol Boat/s);
  await expect(alert(page)).toHaveCount(0);
  expect(
    (await cellNames(page, 'Enemy waters')).filter((name) => name.includes('known to be empty'))
      .length,
  ).toBeGreaterThan(2);
  const ships = page.getByRole('list', { name: 'Their fleet' }).getByRole('listitem');
  await expect(ships.filter({ hasText: 'Patrol Boat' })).toHaveText([
    /Safe/,
    /Safe/,
    /Safe/,
    /Sunk/,
  ]);
  await page.reload();
  await expect(status(page)).toContainText('Your turn');
  await playShots(page, rest);
  await won(page);
});

test('Custom: the fleet and the options are edited, and a fleet too large is refused', async ({
  page,
}) => {
  await button(page, 'Play the computer').tap();
  await gameOptions(page).tap();
  await radio(page, 'Custom').check();
  const remove = page.getByRole('button', { name: /^Remove/ });
  for (let ship = 0; ship < 5; ship++) await remove.first().tap();
  await expect(alert(page)).toHaveText('A fleet has 1 to 20 ships.');
  await select(page, 'Length').selectOption('10');
  await button(page, 'Add ship').tap();
  await select(page, 'Turn').selectOption({ label: 'A hit fires again' });
  await page.getByRole('checkbox', { name: 'Ships may touch' }).uncheck();
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('2');
  await page.keyboard.press('Tab');
  await expect(alert(page)).toContainText('too small');
  await expectAccessible(page, 'the fleet editor');
  await button(page, 'Use 3 × 10').tap();
  for (const name of ['Classic', 'Custom']) await radio(page, name).check();
  await button(page, 'Done').tap();
  await ready(page);
  const shots = await winningShots(page);
  expect(shots).toHaveLength(12);
  await playShots(page, shots);
  await won(page);
});

test('Deep Water: depths, armour, the laser and a move', async ({ page }) => {
  await button(page, 'Play the computer').tap();
  await pickRules(page, 'Deep Water', 'space laser');
  await button(page, 'Clear').tap();
  for (const [row, column] of ['B2', 'D2', 'F2', 'E2']) {
    await select(page, 'Row').selectOption({ label: row });
    await select(page, 'Column').selectOption({ label: column });
    await button(page, 'Place').tap();
  }
  await expect(cell(page, 'F4', 'Your waters')).toHaveAccessibleName(
    'F4, Battleship quarters, Submarine submerged',
  );
  await button(page, 'Surfaced').tap();
  await expect(alert(page)).toHaveText(
    'Not enough room. The Submarine would overlap the Battleship.',
  );
  await expectAccessible(page, 'placing at two depths');
  await ready(page);

  const [sweeper, destroyer, ...rest] = quartersOf(await storedFleet(page, 1));
  await playShots(page, [sweeper]);
  await expect(status(page)).toContainText('Space laser unlocked!');
  await playShots(page, [destroyer]);
  await expect(cell(page, destroyer)).toHaveAccessibleName(/laser/);
  await cell(page, destroyer).tap();
  await expect(status(page)).toContainText(`Aiming at ${destroyer}`);
  await cell(page, destroyer).tap();
  await expect(status(page)).toContainText(/Your turn.*sank their Destroyer/s);

  const own = (name) => expect(cell(page, name, 'Your waters'));
  await button(page, 'Move north').tap();
  await own('A2').toHaveAccessibleName(/Minesweeper/);
  await button(page, 'Move north').tap();
  await own('B2').toHaveAccessibleName(/Minesweeper/);
  await button(page, 'Move west').tap();
  await expectAccessible(page, 'a move previewed');
  expect(await overflow(page)).toEqual(FITS);
  await playShots(page, [rest[0]]);
  await page.reload();
  await own('B1').toHaveAccessibleName(/Minesweeper/);
  await expect(page.getByText('1 secret move left')).toBeVisible();

  for (const name of [rest[0], rest[1], rest[1]]) {
    const before = (await nonDefaultEntries(page)).length;
    await typeShot(page, name);
    await expect.poll(async () => (await nonDefaultEntries(page)).length).toBe(before + 4);
    await untilText(status(page), /is over|Your turn/);
  }
  await won(page);
});

test('Torpedo Drill starts at once, gives hydrophone distances, and keeps a personal best', async ({
  page,
}) => {
  await button(page, 'Torpedo Drill').tap();
  await expect(page.getByText('25 left, 0 used')).toBeVisible();
  const [water] = await losingShots(page);
  await cell(page, water).tap();
  await expect(cell(page, water)).toHaveAccessibleName(/miss, \d+ steps? away/);
  await expect(page.getByText('24 left, 1 used')).toBeVisible();
  expect(await overflow(page)).toEqual(FITS);
  await expectAccessible(page, 'a torpedo game');
  await button(page, 'Home').tap();
  await expect(resumeButtons(page)).toContainText(/Torpedo Drill.*Torpedoes left: 24/s);
  await resumeButtons(page).tap();
  await playShots(page, await winningShots(page));
  await won(page);
  await expect(page.getByText('New personal best: 6 shots')).toBeVisible();
  await button(page, 'Play Again').tap();
  await expect(page.getByText('Personal best: 6 shots', { exact: true })).toBeVisible();
});

test('Torpedo Hunt: Options sets the number of torpedoes and their return, and a loss shows the ships', async ({
  page,
}) => {
  await button(page, 'Torpedo Hunt').tap();
  await button(page, 'Options').tap();
  await page.getByRole('checkbox', { name: 'gives its torpedo back' }).uncheck();
  const count = page.getByRole('spinbutton', { name: 'Torpedoes' });
  await count.fill('23');
  await button(page, 'Start a new game').tap();
  await expect(alert(page)).toContainText('choose 24 to 999');
  await expectAccessible(page, 'torpedo options');
  await count.fill('24');
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('12');
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('11');
  await button(page, 'Start a new game').tap();
  await expect(page.getByText('24 left, 0 used')).toBeVisible();
  expect((await cellNames(page, 'Enemy waters')).at(-1)).toBe('L11, unknown');

  const [carrier] = await storedFleet(page, 1);
  await playShots(page, [carrier[0], ...(await losingShots(page))]);
  await expect(heading(page, 'You lost!')).toBeVisible();
  await expect(cell(page, carrier[1], 'Their fleet')).toHaveAccessibleName(/Carrier/);
  await button(page, 'Home').tap();
  await expect(button(page, 'Torpedo Hunt')).toBeVisible();
  await expect(resumeButtons(page)).toHaveCount(0);
});
