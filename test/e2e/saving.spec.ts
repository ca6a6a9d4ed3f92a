import { expect, makeKiller, test } from './support/fixtures.ts';
import { gameId, setPause, nonDefaultEntries, storedRows } from './support/outside.ts';
import { button, cellNames, confirm, heading, playShots, resumeButtons } from './support/player.ts';
import { shotsAt, startSolo, status, typeShot } from './support/player.ts';

const bothBoards = async (page) => [
  await cellNames(page, 'Enemy waters'),
  await cellNames(page, 'Your waters'),
];
const kill = async (context) => (await makeKiller(context))();

test('a killed browser resumes at the same shot, and the computer fires once', async ({
  launchProfile,
  site,
}) => {
  const reopen = async (prepare = () => {}) => {
    const page = await (await launchProfile()).newPage();
    await prepare(page);
    await page.goto(site.url);
    return page;
  };
  let page = await reopen();
  await startSolo(page);
  await playShots(page, ['A1', 'C3', 'E5']);
  const shown = await bothBoards(page);
  await kill(page.context());

  page = await reopen((page) => setPause(page, 3_600_000));
  await expect(resumeButtons(page)).toContainText(/Officer · Classic.*Turn 4.*Your turn/s);
  await resumeButtons(page).click();
  await expect(status(page)).toContainText('Your turn');
  expect(await bothBoards(page)).toEqual(shown);
  await typeShot(page, 'G7');
  await expect(status(page)).toContainText('Officer’s turn');
  await kill(page.context());

  page = await reopen();
  await resumeButtons(page).click();
  await expect(status(page)).toContainText(/Your turn.*G7/);
  await expect(shotsAt(page, 'Your waters')).toHaveCount(4);
  expect(await nonDefaultEntries(page)).toHaveLength(2 + 4 * 4);
});

test('one game in two tabs has one history', async ({ page, context, site }) => {
  await page.goto(site.url);
  await startSolo(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await playShots(page, ['A1']);
  await expect(status(other)).toContainText(/Your turn.*A1/);
  await playShots(other, ['B2']);
  await expect(status(page)).toContainText(/Your turn.*B2/);

  await Promise.all([typeShot(page, 'C3'), typeShot(other, 'D4')]);
  await expect(async () => {
    for (const tab of [page, other]) await expect(status(tab)).toContainText(/Your turn.*(C3|D4)/);
    expect(await bothBoards(other)).toEqual(await bothBoards(page));
    expect(await nonDefaultEntries(page)).toHaveLength(
      2 + 4 * (await shotsAt(page, 'Enemy waters').count()),
    );
  }).toPass();

  await button(page, 'Home').click();
  await page.getByRole('button', { name: /^Delete/ }).click();
  await confirm(page, 'Delete');
  await expect(heading(other, 'This game is not here')).toBeVisible();
});

test('a half-finished placement is kept, and is not listed as a game', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await button(page, 'Clear').click();
  await button(page, 'Place').click();
  const placed = await cellNames(page, 'Your waters');
  await page.goBack();
  await expect(button(page, 'Play the computer')).toBeVisible();
  await expect(resumeButtons(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('list', { name: 'Tray' }).getByRole('button')).toHaveCount(4);
  expect(await cellNames(page, 'Your waters')).toEqual(placed);
});

test('several games can each be resumed, resigned or deleted', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      window.askedToPersist = true;
      return persist.call(this);
    };
  });
  await page.goto(site.url);
  const ids = [];
  for (const shots of [['A1'], ['A1', 'B2'], ['A1', 'B2', 'C3']]) {
    await startSolo(page);
    await playShots(page, shots);
    ids.push(gameId(page));
    await button(page, 'Home').click();
  }
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await expect(resumeButtons(page)).toHaveText([/Turn 4/, /Turn 3/, /Turn 2/]);

  await page
    .getByRole('button', { name: /^Delete/ })
    .first()
    .click();
  await confirm(page, 'Cancel');
  await page
    .getByRole('button', { name: /^Delete/ })
    .last()
    .click();
  await confirm(page, 'Delete');
  await expect(resumeButtons(page)).toHaveText([/Turn 4/, /Turn 3/]);
  expect(await storedRows(page, ids[0])).toEqual([]);

  await page
    .getByRole('button', { name: /^Resign/ })
    .first()
    .click();
  await confirm(page, 'Resign');
  await expect(heading(page, 'You lost!')).toBeVisible();
  await page.goBack();
  await expect(resumeButtons(page)).toHaveText([/Turn 3/]);
  await resumeButtons(page).click();
  await expect(shotsAt(page, 'Enemy waters')).toHaveCount(2);
});
