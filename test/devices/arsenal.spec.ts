// Arsenal on its first map, Strait, whose islands include A4, B5 and C5.
import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { bothReady, openFriends, pairByText } from '../e2e/support/friends.ts';
import { doubleTap, setPause, nonDefaultEntries, storedFleet } from '../e2e/support/outside.ts';
import { alert, button, cell, cellNames, chooseOptions, FITS } from '../e2e/support/player.ts';
import { gameOptions, heading, overflow, radio, setSize } from '../e2e/support/player.ts';
import {
  status,
  tabTo,
  target,
  typeShot,
  untilShotShown,
  untilText,
} from '../e2e/support/player.ts';

const cellsWith = async (page, text, waters = 'Enemy waters') =>
  (await cellNames(page, waters)).flatMap((name) =>
    name.includes(text) ? name.split(',')[0] : [],
  );

const untried = (page) => cellsWith(page, ', unknown');
const fires = async (page) => (await nonDefaultEntries(page)).filter(({ type }) => type === 'fire');
const usesIn = async (page, by = 0) =>
  (await fires(page)).flatMap(({ side, use }) => (side === by && use ? use : []));

/** Waits until the cell has been answered and it is the player's turn again, or the battle is over. */
async function answered(page, name) {
  await untilShotShown(page, name);
  if (await status(page).count()) await untilText(status(page), /Your turn|is over/);
}

async function fireEach(page, fire, names) {
  for (const name of names) {
    await fire(name);
    await answered(page, name);
  }
}

async function startArsenal(page, site) {
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await chooseOptions(page, { rules: 'Arsenal', level: 'Cadet' });
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
  const ships = (await storedFleet(page, 1)).flat();
  const left = async (isShip) =>
    (await untried(page)).filter((name) => ships.includes(name) === isShip);
  return {
    ships,
    water: async (count) => (await left(false)).slice(-count),
    afloat: () => left(true),
  };
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 660 } });

  test('a game by touch uses each weapon, with no scrolling, through a reload', async ({
    page,
    site,
  }) => {
    const { ships, water, afloat } = await startArsenal(page, site);
    const tap = async (name) => {
      await cell(page, name).tap();
      if (!(await heading(page, 'winner').count())) expect(await overflow(page)).toEqual(FITS);
    };
    await expect(cell(page, 'B5')).toHaveAccessibleName('B5, island');
    await tap('B5');
    await expect(alert(page)).toContainText('B5 is an island');
    await radio(page, 'Sonar').tap({ force: true });
    await expect(alert(page)).toContainText('5 more misses');
    await expect(radio(page, 'Shell')).toBeChecked();

    await fireEach(page, tap, await water(5));
    await expect(status(page)).toContainText('Charge earned');
    await radio(page, 'Sonar').tap();
    await tap(ships[1]);
    const reach = await cellsWith(page, 'in reach');
    await expect(status(page)).toContainText(`Sonar at ${ships[1]} reaches ${reach.length} cells`);
    await expectAccessible(page, 'a weapon’s preview');
    await tap(ships[1]);
    const count = reach.filter((name) => ships.includes(name)).length;
    await expect(status(page)).toContainText(
      new RegExp(`Your turn.*found ${count} ship cells`, 's'),
    );
    await page.reload();
    await expect(cell(page, ships[1])).toHaveAccessibleName(
      `${ships[1]}, unknown, ${count} counted around ${ships[1]}`,
    );
    await expect(radio(page, 'Shell')).toBeChecked();

    await fireEach(page, tap, await water(5));
    await radio(page, 'Air strike').tap();
    await tap(ships[1]);
    const struck = await cellsWith(page, 'in reach');
    await button(page, 'Fire').tap();
    await answered(page, ships[1]);
    expect(await cellsWith(page, ', hit')).toEqual(struck.filter((name) => ships.includes(name)));

    await fireEach(page, tap, await water(5));
    await radio(page, 'Torpedo').tap();
    await tap('A1');
    await expect(status(page)).toContainText('Torpedo east from A1');
    await button(page, 'Turn its direction').tap();
    await expect(status(page)).toContainText('Torpedo south from A1');
    const [first] = await cellsWith(page, 'in reach');
    await button(page, 'Fire').tap();
    await answered(page, first);
    expect((await usesIn(page)).map(({ weapon }) => weapon)).toEqual([
      'sonar',
      'air-strike',
      'torpedo',
    ]);

    await fireEach(page, (name) => cell(page, name).tap(), await afloat());
    await expect(heading(page, 'You are the winner!')).toBeVisible();
    await button(page, 'Review').tap();
    await page.getByRole('slider').fill('11');
    await expect(status(page).filter({ hasText: 'Shot 11' })).toContainText(/Sonar at.*worth/s);
  });
});

test('a game by keyboard alone, with the grid and with Target', async ({ page, site }) => {
  const { water, afloat } = await startArsenal(page, site);
  const type = async (text) => {
    await tabTo(page, target(page));
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type(text);
  };
  const enter = async (text) => {
    await type(text);
    await page.keyboard.press('Enter');
  };
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  await enter('sonar A1');
  await expect(alert(page)).toContainText('No charge yet');
  await fireEach(page, enter, await water(10));
  await tabTo(page, button(page, 'Hint'), 'Enter');
  await expect(status(page)).toContainText(/Hint: use (Sonar|Air strike|Torpedo)/);
  await expect(radio(page, 'Shell')).not.toBeChecked();
  await keys('Enter', 'Escape');

  await tabTo(page, cell(page, 'A1'));
  await keys('4', 'ArrowRight');
  await expect(status(page)).toContainText('Torpedo east from A1 reaches 3 cells');
  await keys('r');
  await expect(status(page)).toContainText('Torpedo south from A2');
  await keys('Escape');
  await expect(radio(page, 'Shell')).toBeChecked();
  await keys('2', 'Enter');
  await expect(status(page)).toContainText(/Your turn.*Your Sonar at A2 found/s);
  await keys('2', 'Enter');
  await expect(alert(page)).toContainText('The charge is not spent');

  await tabTo(page, radio(page, 'Sonar'), 'ArrowRight');
  await expect(radio(page, 'Air strike')).toBeChecked();
  await type('e5');
  await expect(status(page)).toContainText('Air strike at E5 reaches');
  await keys('Enter');
  await answered(page, 'E5');
  await fireEach(page, enter, await water(5));
  await enter('Torpedo D');
  await expect(status(page)).toContainText(/Your turn.*Your Torpedo east from D1/s);
  expect(await usesIn(page)).toEqual([
    { weapon: 'sonar', cell: 1 },
    { weapon: 'air-strike', cell: 44 },
    { weapon: 'torpedo', cell: 30, heading: 'E' },
  ]);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Your Air strike at E5');
  await fireEach(page, enter, await afloat());
  await expect(heading(page, 'You are the winner!')).toBeVisible();
});

test('Fire does what the preview shows, and a double tap only aims', async ({
  openDevice,
  site,
}) => {
  const page = await openDevice(site.url, (context) => setPause(context, 0));
  const { water } = await startArsenal(page, site);
  await fireEach(page, (name) => typeShot(page, name), await water(5));
  await target(page).fill('torpedo B');
  await target(page).fill('E3');
  await expect(radio(page, 'Shell')).toBeChecked();
  await radio(page, 'Torpedo').check();
  await cell(page, 'G5').click();
  await expect(status(page)).toContainText('Torpedo east from G1');

  await radio(page, 'Air strike').check();
  await target(page).fill('b2');
  await doubleTap(page, cell(page, 'E8'));
  await expect(status(page)).toContainText('Air strike at E8 reaches');
  await expect(target(page)).toHaveValue('');
  expect(await usesIn(page)).toEqual([]);
  await button(page, 'Fire').click();
  await answered(page, 'E8');
  expect(await usesIn(page)).toEqual([{ weapon: 'air-strike', cell: 47 }]);
});

test('a map fixes the size, and Custom offers islands and weapons', async ({ page, site }) => {
  await page.goto(`${site.url}#/computer`);
  await gameOptions(page).click();
  await expect(radio(page, 'Atoll')).toHaveCount(0);
  await radio(page, 'Arsenal').check();
  await expect(radio(page, 'Strait')).toBeChecked();
  await setSize(page, 'Rows', 12);
  await expect(radio(page, 'Open sea')).toBeChecked();
  await radio(page, 'Atoll').check();
  await expect(page.getByRole('spinbutton', { name: 'Rows' })).toHaveValue('10');

  await radio(page, 'Custom').check();
  await radio(page, 'Cape').check();
  const [weapons, turn] = [
    page.getByRole('checkbox', { name: /^Weapons/ }),
    page.getByRole('combobox', { name: 'Turn' }),
  ];
  await weapons.check();
  await turn.selectOption('Salvo');
  await expect(weapons).not.toBeChecked();
  await weapons.check();
  await expect(turn).toHaveValue('One shot');
  await expectAccessible(page, 'the maps');
  await button(page, 'Done').click();
  await page.reload();
  await expect(gameOptions(page)).toContainText('Custom · Cape');
  await button(page, 'Ready').click();
  await expect(radio(page, 'Torpedo')).toBeVisible();
  expect(await cellsWith(page, 'island', 'Your waters')).toEqual(await cellsWith(page, 'island'));
  expect(await cellsWith(page, 'island')).toContain('J1');
});

test('two devices play with weapons to a verified end', async ({ openDevice }) => {
  const [ann, ben] = [await openDevice(), await openDevice()];
  await openFriends(ann, 'Ann');
  await openFriends(ben, 'Ben');
  await chooseOptions(ann, { rules: 'Arsenal' });
  await pairByText(ann, ben);
  await bothReady(ann, ben);
  const fleets = new Map([
    [ann, (await storedFleet(ben)).flat()],
    [ben, (await storedFleet(ann)).flat()],
  ]);
  for (const page of [ann, ben]) await page.setViewportSize({ width: 390, height: 660 });
  expect(await overflow(ann)).toEqual(FITS);
  await radio(ben, 'Sonar').tap({ force: true });
  await expect(alert(ben)).toContainText('Wait for your turn');
  let turns = 0;
  const play = async (page, text) => {
    await untilText(status(page), /Your turn/);
    await typeShot(page, text);
    turns++;
    await expect.poll(async () => (await fires(page)).length, { intervals: [20] }).toBe(turns);
  };
  const next = async (page, isShip) =>
    (await untried(page)).findLast((name) => fleets.get(page).includes(name) === isShip);

  for (let round = 0; round < 10; round++)
    for (const page of [ann, ben]) await play(page, await next(page, false));
  await play(ann, 'sonar E5');
  await expect(status(ben)).toContainText('Their Sonar at E5 found');
  expect(await cellsWith(ben, 'counted around E5', 'Your waters')).toContain('E5');
  await play(ben, 'torpedo A');
  await expect(status(ann)).toContainText('Their Torpedo east from A1');
  await play(ann, 'air strike E2');
  await expect(status(ben)).toContainText('Their Air strike at E2');

  for (let ship; (ship = await next(ann, true));) {
    await play(ben, await next(ben, false));
    await play(ann, ship);
    await untilShotShown(ann, ship);
  }
  await expect(heading(ann, 'You are the winner!')).toBeVisible();
  for (const page of [ann, ben]) await expect(page.getByText('Fair play verified')).toBeVisible();
  expect(await fires(ann)).toEqual(await fires(ben));
});
