import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { fillDatabase, inDatabase, SHORT_GAMES, storedRows } from './support/outside.ts';
import {
  button,
  cell,
  cellNames,
  gameOptions,
  heading,
  overflow,
  playShots,
  radio,
  resign,
  shotsAt,
  startSolo,
  status,
  winningShots,
} from './support/player.ts';

test.use(PHONE);

async function win(page) {
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
  await playShots(page, await winningShots(page));
  await page.keyboard.press('Shift');
  await expect(heading(page, 'You are the winner!')).toBeVisible();
}

test('each level is explained, and fires back', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await gameOptions(page).click();
  await expect(page.getByRole('group', { name: 'Level' })).toMatchAriaSnapshot(`
    - radio /^Cadet/
    - radio /^Officer/ [checked]
    - radio /^Captain/
    - radio /^Admiral/
  `);
  await expect(page.getByRole('group', { name: 'Level' }).getByRole('radio')).toHaveCount(4);
  await button(page, 'Done').click();
  for (const [name, line] of [
    ['Cadet', /at random/],
    ['Captain', /fit best/],
    ['Admiral', /learns you/],
  ]) {
    await gameOptions(page).click();
    await radio(page, name).check();
    await expect(radio(page, name)).toHaveAccessibleName(line);
    await button(page, 'Done').click();
    await expect(button(page, 'Ready')).toBeInViewport({ ratio: 1 });
    await button(page, 'Ready').click();
    await expect(heading(page, name)).toBeVisible();
    await playShots(page, ['A1']);
    await expect(shotsAt(page, 'Your waters')).toHaveCount(1);
    await button(page, 'Home').click();
    await button(page, 'Play the computer').click();
  }
});

test('two wins in a row bring the offer of the next level', async ({ page, site }) => {
  await fillDatabase(page, site, [SHORT_GAMES]);
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await win(page);
  await expect(button(page, 'Play the Captain')).toHaveCount(0);
  await button(page, 'Play Again').click();
  await win(page);
  await expect(button(page, 'Play the Captain')).toBeVisible();
  await expectAccessible(page, 'the offer');
  await button(page, 'Play the Captain').click();
  await expect(gameOptions(page)).toContainText('Captain');
});

test('a hint shows the chances, lasts for one shot, and is recorded once', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await startSolo(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toHaveText(/Your turn. Hint: your best chance is 21%, at [EF][56]/);
  await expect(cell(page, 'A1')).toHaveAccessibleName('A1, unknown, 8% chance');
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page, 'a hint');
  await button(page, 'Hint').click();
  await expect(cell(page, 'A1')).toHaveAccessibleName('A1, unknown');
  await button(page, 'Hint').click();
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'true');
  expect((await storedRows(page)).filter(({ hint }) => hint)).toHaveLength(1);

  const [first] = await winningShots(page);
  await playShots(page, [first]);
  expect((await cellNames(page, 'Enemy waters')).join()).not.toContain('chance');
  await page.reload();
  await resign(page);
  await expect(page.locator('dl div', { hasText: 'Hint' })).toHaveText(/^\s*Hint\s*1\s*$/);
});

test('the Admiral learns a fleet only from finished games, says so, and can be made to forget', async ({
  page,
  site,
}) => {
  const notes = page.locator('bs-learned-habits');
  const readNotes = async () => {
    await gameOptions(page).click();
    await radio(page, 'Admiral').check();
    await button(page, 'Its notes').click();
  };
  const placeUsualFleet = async () => {
    const draft = [0, 2, 4, 6, 8].map((row) => ({ row, col: 0, rotation: 0 }));
    const setup = { format: 1, value: { rules: CLASSIC, level: 'Admiral', draft } };
    await expect(button(page, 'Ready')).toBeVisible();
    await page.goto(`${site.url}#/`);
    await inDatabase(page, (store, setup) => store.put(setup, ['setting', 'solo-setup']), setup);
    await button(page, 'Play the computer').click();
    await button(page, 'Ready').click();
    await expect(status(page)).toContainText('Your turn');
  };
  const resignAndPlayAgain = async () => {
    await resign(page);
    await button(page, 'Play Again').click();
  };

  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await placeUsualFleet();
  const unfinished = page.url();
  await page.goto(`${site.url}#/computer`);
  await readNotes();
  await expect(notes).toContainText('Nothing yet.');
  await page.goto(unfinished);
  await resignAndPlayAgain();
  for (let game = 0; game < 3; game++) {
    await placeUsualFleet();
    await resignAndPlayAgain();
  }
  await readNotes();
  await expect(notes).toContainText('From your last 4 games:');
  await expect(notes).toContainText('You use the same fleet again.');
  await expectAccessible(page, 'the notes');
  await page.keyboard.press('Escape');
  await button(page, 'Done').click();

  await placeUsualFleet();
  await playShots(page, ['A1', 'A2', 'A3', 'A4', 'A5', 'A6']);
  const fired = (await storedRows(page)).flatMap(({ entry }) =>
    entry?.type === 'report' && entry.side === 0 ? entry.results : [],
  );
  expect(fired.map(({ hit }) => hit)).toEqual(Array(6).fill(true));
  await resignAndPlayAgain();

  await readNotes();
  await button(page, 'Erase its notes').click();
  await button(page, 'Erase').click();
  await expect(notes).toContainText('Erased.');
  await page.reload();
  await readNotes();
  await expect(notes).toContainText('Nothing yet.');
});
